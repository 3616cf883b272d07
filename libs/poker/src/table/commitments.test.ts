import { seededRandom } from '@cardroom/cards';
import { GameType, type NewTable } from '@cardroom/contracts/api';
import { secrecyOf, TableEvent } from '@cardroom/contracts/table';
import { DEAL_SHAPES, hexOf, judge, openingsIn } from '@cardroom/fairness';
import { arrival, DirectedTable } from '../testing/directed-table.js';
import { proofFor } from '../testing/proofs.js';
import { playRandomTable } from '../testing/random-table.js';
import { type Command, joining, TABLE_ID, TestTable } from '../testing/test-table.js';
import { feedOf } from '../view/feed.js';
import { tableDecider } from './decider.js';

const seedOf = (digit: string | number) => String(digit).repeat(32);

function tableOf(options: Partial<NewTable> = {}): TestTable {
  return new TestTable(options, seededRandom(1), tableDecider);
}

function seeded(command: Command, seed: string): Command {
  return { ...command, value: { ...command.value, seed } } as Command;
}

test.each<Partial<NewTable>>([
  ...GameType.options.map((gameType) => ({ gameType })),
  {
    gameType: 'OMAHA_HI_LO',
    runItTwice: true,
    straddle: 'button',
    bombPot: { everyHands: 3, ante: 5, boards: 2 },
  },
])('at a table of %j, each proof opens just what its player was sent', (options) => {
  const { gameType } = options;
  const promised = new Map<number, unknown>();
  const table = playRandomTable({
    seed: 3,
    hands: 8,
    table: { ...options, maxPlayers: 5, ...(gameType === 'MIXED_GAME' && { handsPerVariant: 1 }) },
    isUnruly: true,
    decider: tableDecider,
    afterCommand: ({ view }) =>
      promised.has(view.handNumber + 1) || promised.set(view.handNumber + 1, view.nextCommitment),
  });
  expect(table.feed).toEqual(feedOf(TABLE_ID, table.state));
  const [first] = table.log.flatMap(({ event: { event } }) =>
    event?.$case === 'deckCommitted' ? event.value : [],
  );
  promised.set(1, { deck: first!.deck, root: hexOf(first!.root) });
  let unseen = 0;
  for (const { message: started } of table.messages) {
    if (started.type !== 'hand_started') continue;
    for (const { playerId } of started.players) {
      const sent = table.messages.filter(
        ({ to = playerId, message }) => to === playerId && message.handNumber === started.handNumber,
      );
      const cardsIn = (value: unknown) => new Set(JSON.stringify(value).match(/"[2-9TJQKA][cdhs]"/g));
      const proof = proofFor(table, playerId, started.handNumber);
      expect(cardsIn(proof)).toEqual(cardsIn(sent));
      expect(proof.commitment).toEqual(promised.get(started.handNumber));
      expect(proof.commitment.deck).toBe(DEAL_SHAPES[started.gameType].deck);
      expect(judge(proof, { commitment: proof.commitment.root }).reason).toContain('no seed of yours');
      unseen += proof.hands.flatMap(({ cards }) => cards).filter((card) => card === null).length;
    }
  }
  expect(unseen).toBeGreaterThan(0);
});

test('eight stud players who run the deck short share a last card, and it is proved', () => {
  const table = tableOf({ gameType: 'STUD_7_CARD', maxPlayers: 8 }).seat(...Array(8).fill(1000));
  const proof = proofFor(table.deal().callDown(), 'p3');
  expect([proof.board.length, judge(proof).status]).toEqual([1, 'unverified']);
});

test("seeds ride on joins and actions into the next hand alone, and a player's last one counts", () => {
  const table = tableOf();
  for (const seat of [1, 2, 3]) {
    table.send(seat === 3 ? joining(seat, 500) : seeded(joining(seat, 500), seedOf(seat)));
    table.answer();
  }
  table.deal();
  expect(table.attempt(seeded(table.move('check'), seedOf('e')))).toHaveProperty('code');
  for (const [move, digit] of [
    ['call', 'a'],
    ['call', 'b'],
    ['raise 60', 'c'],
    ['fold', 'd'],
  ] as const)
    table.send(seeded(table.move(move), seedOf(digit)));
  expect(table.send(seeded(table.move('fold'), seedOf('b'))).map(({ $case }) => $case)).not.toContain(
    'seedGiven',
  );
  table.deal().foldAround().deal().foldAround();
  expect([1, 2, 3].map((hand) => proofFor(table, 'p1', hand).seeds)).toEqual([
    [1, 2].map(seedOf),
    ['d', 'b', 'c'].map(seedOf),
    [],
  ]);
});

test('a seed changes the cards, and one from a player who has gone is left out', () => {
  const cardsWith = (seed?: string, leaves = false) => {
    const table = tableOf().seat(500, 500, 500);
    if (seed) table.send({ $case: 'giveSeed', value: { playerId: 'p3', seed } });
    if (leaves) table.ask('leave', 3);
    return table.deal().cardsOf(1);
  };
  expect(cardsWith(seedOf(1))).not.toEqual(cardsWith(seedOf(2)));
  expect(cardsWith(seedOf(1), true)).toEqual(cardsWith());
});

test("a tournament's table commits as it opens, and takes one seed by itself from each seated player", () => {
  const table = new DirectedTable({ gameType: 'SHORT_DECK' }, seededRandom(1), tableDecider).bring(
    arrival(1),
    arrival(2),
  );
  const { root, deck } = table.view.nextCommitment!;
  const give = (playerId: string, seed: string) =>
    table.attempt({ $case: 'giveSeed', value: { playerId, seed } });
  expect([give('p1', seedOf(1)), give('p1', seedOf(2)), give('p9', seedOf(3))]).toMatchObject([
    [{ $case: 'seedGiven' }],
    [],
    { code: 'NOT_SEATED' },
  ]);
  const proof = proofFor(table.deal().callDown(), 'p1');
  expect(judge(proof, { commitment: root, deck, seed: seedOf(1) }).status).toBe('verified');
});

test('a snapshot deals the promised deck, and its secret is in no open event, feed or history', () => {
  const table = tableOf().seat(500, 500).deal();
  const secrets = [table.state.nextDeck!.secret];
  table.send(seeded(table.move('fold'), seedOf(5)));
  const commitment = table.view.nextCommitment!.root;
  table.state = JSON.parse(JSON.stringify(table.state));
  secrets.push(table.deal().foldAround().state.nextDeck!.secret);
  const proof = proofFor(table, 'p2');
  expect([judge(proof, { commitment, seed: seedOf(5) }).status, openingsIn(proof).length]).toEqual([
    'verified',
    2,
  ]);

  const holding = (events: TableEvent[]) =>
    events.filter((event) =>
      secrets.some((secret) => hexOf(TableEvent.encode(event).finish()).includes(secret)),
    );
  expect(holding(table.log.map(({ event }) => event)).map(secrecyOf)).toEqual(['dealer', 'dealer', 'dealer']);
  expect(holding(table.hands.flat())).toEqual([]);
  const shown = JSON.stringify([table.messages, feedOf(TABLE_ID, table.state)]);
  expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
});

test("a tournament's table waits up to three seconds for its newcomers' seeds, and no longer than they take", () => {
  const table = new DirectedTable({ nextHandMs: 0 }, seededRandom(1), tableDecider).bring(
    arrival(1),
    arrival(2),
  );
  const waitMs = () => table.state.dealAtMs! - table.nowMs;
  const giveSeed = (seat: number) =>
    table.send({ $case: 'giveSeed', value: { playerId: `p${seat}`, seed: seedOf(seat) } });
  giveSeed(1);
  expect(waitMs()).toBe(3000);
  giveSeed(2);
  expect(waitMs()).toBe(0);
  table.deal().foldAround();
  expect([proofFor(table, 'p2')?.seeds, waitMs()]).toMatchObject([[seedOf(1), seedOf(2)], 0]);

  table.bring({ ...arrival(3), isAway: true });
  expect(waitMs()).toBe(0);
  table.bring(arrival(4));
  expect(waitMs()).toBe(3000);
  expect(table.deal().view.handNumber).toBe(2);
});
