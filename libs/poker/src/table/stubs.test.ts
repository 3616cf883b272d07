import { seededRandom } from '@cardroom/cards';
import { HandProof, type NewTable, type Opening } from '@cardroom/contracts/api';
import { TableCommand } from '@cardroom/contracts/table';
import { DRAW_SHUFFLES } from '@cardroom/contracts/variants';
import { judge, openDeal, openingsIn, publicOrder } from '@cardroom/fairness';
import { cardsIn, mayKnow } from '../testing/known-cards.js';
import { deckOf, proofFor } from '../testing/proofs.js';
import { SEEDS } from '../testing/random-table.js';
import { deep } from '../testing/scenario.js';
import { TestTable } from '../testing/test-table.js';
import { EVERY_CARD } from '../view/hand-story.js';
import { tableDecider } from './decider.js';
import { withoutDiscards } from './turns.js';

/** A full table at which everyone stays in, and changes every card at every draw. */
function exhausted(gameType: NewTable['gameType'], seed: number): TestTable {
  const table = new TestTable({ gameType }, seededRandom(seed), tableDecider);
  table.seat(...deep(table.state.settings.maxPlayers)).deal();
  while (table.isPlaying)
    table.play(table.legal[1]?.action ?? ['draw', ...table.cardsOf(table.actor!)].join(' '));
  return table;
}

const GAMES = ['DEUCE_TRIPLE_DRAW', 'BADUGI', 'DEUCE_SINGLE_DRAW', 'FIVE_CARD_DRAW'] as const;

describe.each(GAMES.flatMap((gameType) => SEEDS.map((seed) => ({ gameType, seed }))))(
  '$gameType that runs through the deck, seed $seed',
  ({ gameType, seed }) => {
    const table = exhausted(gameType, seed);
    const playerIds = table.view.seats.map(({ player }) => player.id);
    const whole = proofFor(table, EVERY_CARD);
    const shuffleOf = ({ position }: Opening) => Math.floor(position / 52);

    test('deals nobody a card twice, and no card to two hands at once', () => {
      const stubs = whole.draws!.filter(({ held }) => held).length;
      expect([stubs > 0, stubs < DRAW_SHUFFLES]).toEqual([true, true]);
      for (const { cards } of whole.hands)
        expect(new Set(cards.map((each) => each!.card)).size).toBe(cards.length);
      const held = table.state.hand!.players.flatMap(({ cards }) => cards);
      expect(new Set(held).size).toBe(held.length);
      expect(judge(whole).status).toBe('unverified');
    });

    test('tells each player of their own cards and the shown ones, and proves them all', () => {
      for (const playerId of playerIds) {
        const proof = HandProof.parse(proofFor(table, playerId));
        const sent = table.messages.filter(({ to = playerId }) => to === playerId);
        expect(new Set(cardsIn(sent))).toEqual(mayKnow(table, 1, playerId));
        expect(new Set(cardsIn(proof))).toEqual(mayKnow(table, 1, playerId));
        expect(judge(proof).reason).toContain('The proof holds');
      }
    });

    test('opens no position at which another player was dealt a card that they did not show', () => {
      for (const [at, playerId] of playerIds.entries()) {
        const opened = new Set(openingsIn(proofFor(table, playerId)).map(({ position }) => position));
        const hidden = whole.hands.flatMap(({ seat, cards }, other) => {
          const shown = table.view.shown.find((hand) => hand.seat === seat)?.cards ?? [];
          return other === at ? [] : cards.filter((each) => !shown.includes(each!.card));
        });
        expect(hidden.filter((each) => opened.has(each!.position))).toEqual([]);
        expect(hidden.some((each) => shuffleOf(each!) === 0)).toBe(true);
      }
    });
  },
);

describe('a dealer who bends a new stub is found out', () => {
  const table = exhausted('DEUCE_TRIPLE_DRAW', 0);
  const { draws = [] } = proofFor(table, EVERY_CARD);
  const passing = draws.findIndex(({ passed }) => passed);
  const { seat } = draws[passing]!;
  const stubbed = draws.findIndex(({ held }) => held);
  const own = (proof: HandProof) => proof.hands[seat - 1]!;

  test.each<[string, (proof: HandProof) => unknown]>([
    ['hides that a card was set aside', (proof) => delete proof.draws![passing]!.passed],
    ['does not show what was left out', (proof) => own(proof).leftOut!.pop()],
    ['makes a stub early', (proof) => (proof.draws![0]!.held = proof.draws![stubbed]!.held)],
    ['leaves one more card out', (proof) => proof.draws![stubbed]!.held!.push(...Array(52).keys())],
    [
      'names a discard that was never held',
      (proof) => (own(proof).discarded![0] = own(proof).cards.at(-1)!.card),
    ],
    ['lets a player draw twice in a round', (proof) => (proof.draws![6]!.round = 2)],
    [
      'puts a held card in the stub',
      (proof) => {
        const { positions } = publicOrder(proof.commitment, proof.seeds);
        const held = proof.draws![stubbed]!.held!;
        const place = positions.indexOf(own(proof).leftOut![0]!.position) - 52;
        held[held.indexOf(place)] = [...Array(52).keys()].findLast((other) => !held.includes(other))!;
      },
    ],
  ])('who %s', (_, bend) => {
    const proof = structuredClone(proofFor(table, `p${seat}`));
    expect(judge(proof).status).toBe('unverified');
    bend(proof);
    expect(judge(proof).status).toBe('false');
  });

  test('who proves other draws or discards than the player saw', () => {
    const proof = proofFor(table, `p${seat}`);
    const { discarded = [] } = own(proof);
    const hand = { seat, cards: discarded, discarded, isDone: false };
    const statusOf = (witness: Parameters<typeof judge>[1]) => judge(proof, witness).status;
    expect(statusOf({ hands: [hand], draws })).toBe('unverified');
    expect(statusOf({ hands: [{ ...hand, discarded: discarded.toReversed() }] })).toBe('false');
    expect(statusOf({ draws: draws.toReversed() })).toBe('false');
    expect(statusOf({ draws: [{ ...draws[0]!, count: 4 }] })).toBe('false');
  });
});

describe('in a draw game with no reshuffle, a dealer is found out', () => {
  const table = new TestTable({ gameType: 'FIVE_CARD_DRAW' }, seededRandom(1), tableDecider)
    .seat(40, 40)
    .deal();
  table.play('raise 40, call');
  const first = table.cardsOf(2);
  table.play(`draw ${first.slice(2).join(' ')}, draw`);
  const { draws = [], seeds, hands } = proofFor(table, 'p1');
  const own = { seat: 1, cards: table.cardsOf(1), discarded: [] };
  const statusOf = (cards: (string | null)[], made = draws) =>
    judge({
      ...proofFor(table, 'p1'),
      ...openDeal('FIVE_CARD_DRAW', deckOf(table), seeds, {
        hands: [own, { seat: 2, cards }],
        board: [],
        draws: made,
      }),
    }).status;

  test('who lets an opponent show the cards that they discarded', () => {
    expect(statusOf(hands[1]!.cards.map((each) => each?.card ?? null))).toBe('unverified');
    expect(statusOf([...first, null, null, null])).toBe('false');
  });

  test('who sets cards aside, though the stub holds no discard', () => {
    const proof = {
      ...proofFor(table, 'p1'),
      ...openDeal('FIVE_CARD_DRAW', deckOf(table), seeds, {
        hands: [own, { seat: 2, cards: Array(8).fill(null) }],
        board: [],
        draws,
      }),
    };
    expect(judge(proof).status).toBe('unverified');
    expect(judge({ ...proof, draws: draws.with(0, { ...draws[0]!, passed: [0] }) }).status).toBe('false');
  });
});

test('a second board is proved apart, so a verifier that knows only one board still checks the first', () => {
  const options = { bombPot: { everyHands: 1, ante: 5, boards: 2 } };
  const table = new TestTable(options, seededRandom(1), tableDecider)
    .seat(...deep(3))
    .deal()
    .callDown();
  const { secondBoard, ...first } = proofFor(table, 'p1');
  const [, seen] = table.view.boards!;
  const swapped = { ...secondBoard!, cards: secondBoard!.cards.toReversed() };
  expect(judge(first).status).toBe('unverified');
  expect(judge({ ...first, secondBoard }, { secondBoard: seen }).status).toBe('unverified');
  expect(judge(first, { secondBoard: seen }).status).toBe('false');
  expect(judge({ ...first, secondBoard: swapped }).status).toBe('false');
});

test("what the log keeps of a draw's command says how many cards, and not which", () => {
  const kept = (...cards: string[]) => {
    const value = { playerId: 'p1', turn: 3, action: 'draw', discards: { cards } };
    return TableCommand.encode(withoutDiscards({ command: { $case: 'act', value } })).finish();
  };
  expect(kept('As', 'Kd')).toEqual(kept('10c', '2h'));
  expect(kept('As', 'Kd')).not.toEqual(kept('As'));
});
