import type { Card } from '@cardroom/cards';
import type { Table } from '@cardroom/casino';
import type { EventPlace } from '@cardroom/contracts';
import type { HedgeEmSettings } from '@cardroom/contracts/api';
import {
  type CasinoEvent,
  type HedgeEmEvent,
  type StageDealt,
  type StagePriced,
  stakeIdAt,
} from '@cardroom/contracts/casino';
import { WAKE_ID_PREFIX } from '@cardroom/decider';
import { hexOf } from '@cardroom/fairness';
import { NO_PRICE, type Showing } from './prices.js';
import { HOLE, RIVER } from './stages.js';

export interface Bet {
  readonly id: string;
  readonly hand: number;
  readonly amount: number;
  readonly dealStatus: number;
  readonly price: number;
  /**
   * What the bet was paid, if it won. It comes from the log and is not worked out again, in case the rounding has
   * changed since.
   */
  readonly returned?: number;
}

export interface HedgeEmPlay extends Showing {
  /** The present stage's prices; null while its boards are being counted, and at the river. */
  readonly priced: StagePriced | null;
  /** What `priced` was as each earlier stage ended. */
  readonly pricedBefore: readonly (StagePriced | null)[];
  /** The command that dealt the present stage. */
  readonly dealtBy: string;
  readonly runOutAtMs: number;
  readonly bets: readonly Bet[];
  readonly winners: readonly number[];
  /** It ended before the river, with no result. */
  readonly isVoid: boolean;
  /** The commitment to the deck, and the seeds that ordered it. */
  readonly root: string;
  readonly seeds: readonly string[];
}

export type HedgeEmTable = Table<HedgeEmSettings, HedgeEmPlay>;

export const UNDEALT: HedgeEmPlay = {
  dealStatus: -1,
  hands: [],
  board: [],
  priced: null,
  pricedBefore: [],
  dealtBy: '',
  runOutAtMs: 0,
  bets: [],
  winners: [],
  isVoid: false,
  root: '',
  seeds: [],
};

export type OwnEvent = NonNullable<HedgeEmEvent['event']>;

export function logged(event: OwnEvent): CasinoEvent {
  return { event: { $case: 'hedgeem', value: { event } } };
}

export function isOver({ dealStatus, isVoid }: HedgeEmPlay): boolean {
  return dealStatus === RIVER || isVoid;
}

/** Whether a stage was dealt because the player had let the time pass. */
export function isByDeadline(commandId: string): boolean {
  return commandId.startsWith(WAKE_ID_PREFIX);
}

export function priceOn({ priced }: HedgeEmPlay, hand: number): number {
  return priced?.prices[hand] ?? NO_PRICE;
}

export function playAfter({ play }: HedgeEmTable, { event }: CasinoEvent, place: EventPlace): HedgeEmPlay {
  switch (event?.$case) {
    case 'hedgeem':
      return event.value.event ? afterOwn(play, event.value.event) : play;
    case 'stakeRequested': {
      const { amount, round: dealStatus } = event.value;
      const hand = Number(event.value.bet);
      const bet = { id: stakeIdAt(place), hand, amount, dealStatus, price: priceOn(play, hand) };
      return { ...play, bets: [...play.bets, bet] };
    }
    case 'stakeSettled': {
      const { stake, returned } = event.value;
      const bets = play.bets.map((bet) =>
        bet.id === stake?.id && returned > 0 ? { ...bet, returned } : bet,
      );
      return { ...play, bets };
    }
    case 'stakeRefused':
    case 'stakeRefunded':
      return { ...play, bets: play.bets.filter(({ id }) => id !== event.value.stake?.id) };
    default:
      return play;
  }
}

function afterOwn(play: HedgeEmPlay, { $case, value }: OwnEvent): HedgeEmPlay {
  switch ($case) {
    case 'deckOrdered':
      return { ...play, root: hexOf(value.root), seeds: value.seeds.map((seed) => hexOf(seed)) };
    case 'stageDealt':
      return afterDeal(play, value);
    case 'stagePriced':
      return { ...play, priced: value };
    case 'shownDown':
      return { ...play, winners: value.winners };
    case 'gameVoided':
      return { ...play, isVoid: true, bets: [], priced: null };
    case 'runOutPostponed':
      return { ...play, runOutAtMs: value.runOutAtMs };
  }
}

function afterDeal(play: HedgeEmPlay, { dealStatus, cards, runOutAtMs, commandId }: StageDealt): HedgeEmPlay {
  if (dealStatus !== play.dealStatus + 1) throw new Error(`Stage ${dealStatus} was dealt out of turn.`);
  const shown = dealStatus === HOLE ? { hands: inPairs(cards) } : { board: [...play.board, ...cards] };
  const pricedBefore = dealStatus === HOLE ? [] : [...play.pricedBefore, play.priced];
  return { ...play, ...shown, dealStatus, priced: null, pricedBefore, dealtBy: commandId, runOutAtMs };
}

export function inPairs(cards: readonly Card[]): Card[][] {
  return Array.from({ length: cards.length / 2 }, (_, hand) => cards.slice(2 * hand, 2 * hand + 2));
}
