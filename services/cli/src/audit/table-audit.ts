import { cardText } from '@cardroom/cards';
import type { HandProof, Opening } from '@cardroom/contracts/api';
import type { HandStarted, TableEvent } from '@cardroom/contracts/table';
import type { PlacedEvent } from '@cardroom/decider';
import {
  commitDeck,
  type CommittedDeck,
  dealtFrom,
  hexOf,
  judge,
  openDeck,
  openingsIn,
} from '@cardroom/fairness';
import { EVERY_CARD, proofOf, tableDecider, type TableState } from '@cardroom/poker';
import { type Audited, audited, insist } from './audited.js';

interface Deal {
  readonly started: HandStarted;
  /** The deck's commitment and the players' seeds, as logged before the hand began. */
  readonly promised: TableState['nextDeck'];
  readonly events: TableEvent[];
}

/**
 * Orders the deck with the dealt cards first, since a second board and a draw skip some cards. Of a draw game's
 * reshuffles, only those that were used are included.
 */
function dealtFirst(
  committed: CommittedDeck,
  deck: readonly Opening[],
  proof: HandProof,
  size: number,
): { cards: Opening[]; dealt: number } {
  const { gameType, seeds, board, draws = [], secondBoard } = proof;
  const hands = dealtFrom(gameType, committed, seeds, proof).flatMap(({ cards }) => cards);
  const dealt = new Set([...hands, ...board, ...(secondBoard?.cards ?? [])].map(({ position }) => position));
  const used = deck.slice(0, size * (1 + draws.filter(({ held }) => held).length));
  const isDealt = ({ position }: Opening): boolean => dealt.has(position);
  return { cards: [...used.filter(isDealt), ...used.filter((each) => !isDealt(each))], dealt: dealt.size };
}

function auditHand({ started, promised, events }: Deal): Audited {
  const opened = audited(() => {
    insist(promised !== null, 'No commitment was logged before the hand.');
    const shuffled = events.flatMap(({ event }) => (event?.$case === 'deckShuffled' ? event.value : []))[0];
    insist(shuffled?.secret !== undefined, "The deck's secret is not in the log.");
    const deck = commitDeck(promised.commitment.deck, shuffled.secret);
    insist(
      deck.commitment.root === promised.commitment.root,
      'The secret does not give the deck that was committed to.',
    );
    const given = started.players.flatMap(({ playerId }) =>
      promised.seeds.filter((each) => each.playerId === playerId),
    );
    const seeds = given.map(({ seed }) => seed);
    const used = started.basis?.seeds.map((seed) => hexOf(seed));
    insist(seeds.join() === used?.join(), 'The seeds are not those that the players gave.');
    const whole = openDeck(deck, seeds);
    const isDeck = shuffled.cards.every((card, turn) => whole.cards[turn]?.card === cardText(card));
    insist(isDeck, 'The deck that was dealt from is not the committed one.');
    const proof = proofOf('', events, EVERY_CARD, deck);
    const { status, reason } = judge(proof);
    // Without the hole cards' key, a hand in which nothing was shown has no card to judge.
    insist(status !== 'false' || openingsIn(proof).length === 0, reason);
    return { ...whole, ...dealtFirst(deck, whole.cards, proof, shuffled.cards.length) };
  });
  return { handNumber: started.handNumber, ...opened };
}

/** Audits each finished hand in a table's log, or just one. A hand that is being played stays shut. */
export async function* auditTable(
  logged: AsyncIterable<PlacedEvent<TableEvent>> | Iterable<PlacedEvent<TableEvent>>,
  only?: number,
): AsyncIterable<Audited> {
  let table = tableDecider.initial;
  let deal: Deal | undefined;
  for await (const placed of logged) {
    const { event } = placed.event;
    if (event?.$case === 'handStarted') {
      const isWanted = (only ?? event.value.handNumber) === event.value.handNumber;
      deal = isWanted ? { started: event.value, promised: table.nextDeck, events: [] } : undefined;
    }
    table = tableDecider.evolve(table, placed.event, placed);
    deal?.events.push(placed.event);
    if (!deal || event?.$case !== 'handSettled') continue;
    yield auditHand(deal);
    if (only !== undefined) return;
    deal = undefined;
  }
}
