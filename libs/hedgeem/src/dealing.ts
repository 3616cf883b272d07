import { type Card, handStrength, HIGH } from '@cardroom/cards';
import { type Claimed, type Dealing, settle, stakesOf, withdraw } from '@cardroom/casino';
import type { HedgeEmSettings } from '@cardroom/contracts/api';
import { type BoardCount, type CasinoEvent, Reason } from '@cardroom/contracts/casino';
import type { Moment } from '@cardroom/decider';
import { bytesOfHex, commitDeck, finalDeck, newSecret, seedBytes } from '@cardroom/fairness';
import { type HedgeEmTable, isOver, logged } from './play.js';
import { NO_PRICE, priceOf } from './prices.js';
import { returnOf } from './returns.js';
import { BOARD_SIZE, HOLE, RIVER, stageAt } from './stages.js';

function stageDealt(
  { runOutMs }: HedgeEmSettings,
  dealStatus: number,
  cards: readonly Card[],
  { nowMs, commandId }: Moment,
): CasinoEvent {
  return logged({
    $case: 'stageDealt',
    value: { dealStatus, cards, runOutAtMs: nowMs + runOutMs, commandId },
  });
}

export function commitmentTo(source: Uint8Array): string {
  return commitDeck('full', source).commitment.root;
}

/** The whole board is fixed now, before any bet, and kept secret. */
export function deal(settings: HedgeEmSettings, dealing: Dealing, claimed?: Claimed): CasinoEvent[] {
  const source = claimed ? bytesOfHex(dealing.source) : newSecret(dealing.random);
  const root = claimed?.commitment ?? commitmentTo(source);
  const seeds = claimed?.seed === undefined ? [] : [claimed.seed];
  const deck = finalDeck({ deck: 'full', root }, source, seeds);
  const holeCards = deck.splice(0, 2 * settings.hands);
  return [
    { event: { $case: 'secretKept', value: { values: deck.slice(0, BOARD_SIZE), source } } },
    logged({ $case: 'deckOrdered', value: { root: bytesOfHex(root), seeds: seeds.map(seedBytes) } }),
    stageDealt(settings, HOLE, holeCards, dealing),
  ];
}

export function takesBets({ settings, play }: HedgeEmTable): boolean {
  return settings.bettingStages.some((name) => name === stageAt(play.dealStatus).name);
}

export function price(table: HedgeEmTable, count: BoardCount): CasinoEvent[] {
  const { play, settings } = table;
  if (play.priced || isOver(play) || count.dealStatus !== play.dealStatus) return [];
  const prices = count.hands.map((tally) =>
    takesBets(table) ? priceOf(settings.rtp, count.boards, tally) : NO_PRICE,
  );
  return [logged({ $case: 'stagePriced', value: { count, prices } })];
}

/** Turns the board's cards up to a stage. The river settles every bet, in the same commit. */
export function dealTo(table: HedgeEmTable, last: number, dealing: Dealing): CasinoEvent[] {
  const { play, settings, stakes, ownerId } = table;
  const board = dealing.secret;
  if (board.length !== BOARD_SIZE) throw new Error('The cards to come cannot be read.');
  const late = stakesOf(stakes, ownerId).filter(({ status }) => status === 'waiting');
  const events = withdraw(late, Reason.TOO_LATE);
  for (let stage = play.dealStatus + 1; stage <= last; stage++) {
    const cards = board.slice(stageAt(stage - 1).faceUp, stageAt(stage).faceUp);
    events.push(stageDealt(settings, stage, cards, dealing));
  }
  return last === RIVER ? [...events, ...showDown(table, board)] : events;
}

/** Every tied hand pays in full. */
function showDown({ play, stakes, ownerId }: HedgeEmTable, board: readonly Card[]): CasinoEvent[] {
  const strengths = play.hands.map((hand) => handStrength(HIGH, 'any_five', hand, board));
  const winners = strengths.flatMap((strength, hand) => (strength === Math.max(...strengths) ? hand : []));
  const placed = stakesOf(stakes, ownerId).filter(({ status }) => status === 'placed');
  // A bet that is still waiting for the wallet is withdrawn in this commit, so it has no part in the rounding.
  const playing = play.bets.filter((bet) => placed.some(({ id }) => id === bet.id));
  const settlements = playing.flatMap((bet, at) => {
    const stake = placed.find(({ id }) => id === bet.id);
    return stake ? settle(stake, winners.includes(bet.hand) ? returnOf(bet, playing.slice(0, at)) : 0) : [];
  });
  return [logged({ $case: 'shownDown', value: { winners } }), ...settlements];
}
