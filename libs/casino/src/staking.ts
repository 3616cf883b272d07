import { IN_MAINTENANCE, type Refusal, refuse, type Refused } from '@cardroom/contracts';
import { CHIPS_MAX, type StakeLimits } from '@cardroom/contracts/api';
import {
  type CasinoEvent,
  type NoteHolds,
  type NotePayments,
  Reason,
  type StakeRef,
} from '@cardroom/contracts/casino';
import type { Moment } from '@cardroom/decider';
import type { Proposal, Table } from './game.js';
import { isLive, isOwed, type Stake, type StakeBook, stakesOf } from './stake-book.js';

/** These keep a round's settlement, and a table's snapshot, well inside one message of a megabyte. */
const STAKES_MAX = 5000;
export const STAKES_EACH_MAX = 100;
const REQUESTS_MAX = 1000;

/** A bet that the game has read and priced. */
export interface Offer {
  readonly bet: string;
  readonly amount: number;
  readonly round: number;
  readonly largestReturn: number;
  /** What it returns on average, in parts per million of its amount. */
  readonly theoreticalReturnPpm: number;
}

export function whyOverflow(largestReturn: number): Refused | undefined {
  if (largestReturn <= CHIPS_MAX) return undefined;
  const message = `That could return more than the ${CHIPS_MAX} chips that one payment can hold. Bet less.`;
  return refuse('RETURN_OVERFLOW', message, 'amount');
}

function whyNotOffer({ amount, largestReturn }: Offer, limits: StakeLimits): Refused | undefined {
  const { minBet, maxBet, maxReturn } = limits;
  if (amount < minBet) return refuse('BET_TOO_SMALL', `The least bet is ${minBet}.`, 'amount');
  if (amount > maxBet) return refuse('BET_TOO_LARGE', `The most for one bet is ${maxBet}.`, 'amount');
  if (largestReturn <= maxReturn) return undefined;
  const message = `That could return ${largestReturn}, and the most for one bet is ${maxReturn}. Bet less.`;
  return whyOverflow(largestReturn) ?? refuse('RETURN_TOO_LARGE', message, 'amount');
}

function whyNotTogether(table: Table, playerId: string, offers: readonly Offer[]): Refused | undefined {
  const { stakes, settings } = table;
  const own = stakesOf(stakes, playerId).filter(isLive);
  const left = settings.maxTotal - totalOf(own);
  if (totalOf(offers) > left) {
    const message = `Your bets may come to ${settings.maxTotal} in all. You can add ${left}.`;
    return refuse('TOTAL_TOO_LARGE', message, 'amount');
  }
  if (own.length + offers.length > STAKES_EACH_MAX)
    return refuse('TOO_MANY_BETS', `You may have ${STAKES_EACH_MAX} bets at once. Take one back first.`);
  if (stakes.live + stakes.owed + offers.length > STAKES_MAX || stakes.requests.length >= REQUESTS_MAX)
    return refuse('NO_MORE_BETS', 'The table has all the bets that it can take. Try the next round.');
  return undefined;
}

export function totalOf(stakes: readonly { readonly amount: number }[]): number {
  return stakes.reduce((sum, { amount }) => sum + amount, 0);
}

/** The one way in which a game takes chips: checks every limit, and logs the intent. All are held, or none. */
export function stake(
  table: Table,
  playerId: string,
  offers: readonly Offer[],
  { commandId, maintenance }: Moment,
): Proposal {
  if (maintenance) return IN_MAINTENANCE;
  const refused =
    offers.map((offer) => whyNotOffer(offer, table.settings)).find(Boolean) ??
    whyNotTogether(table, playerId, offers);
  if (refused) return refused;
  const events = offers.map(({ bet, amount, round, theoreticalReturnPpm }): CasinoEvent => {
    const value = { playerId, amount, round, game: table.game, bet, theoreticalReturnPpm, commandId };
    return { event: { $case: 'stakeRequested', value } };
  });
  return { ok: true, events };
}

export function refOf({ id, playerId, amount, round }: StakeRef): StakeRef {
  return { id, playerId, amount, round };
}

export function settle(placed: Stake, returned: number): CasinoEvent {
  return { event: { $case: 'stakeSettled', value: { stake: refOf(placed), returned } } };
}

/** Gives stakes back. Of a command's stakes that are still waiting, pass all or none. */
export function withdraw(stakes: readonly Stake[], reason: Reason): CasinoEvent[] {
  const refusal =
    reason === Reason.TOO_LATE
      ? { code: 'BETTING_CLOSED', message: 'Betting closed before the wallet had set the chips aside.' }
      : {
          code: 'BET_WITHDRAWN',
          message: 'The bet was withdrawn before the wallet had set the chips aside.',
        };
  const refunds = stakes
    .filter(({ status }) => status === 'placed')
    .map((each): CasinoEvent => ({
      event: { $case: 'stakeRefunded', value: { stake: refOf(each), reason } },
    }));
  return [...refuseWaiting(stakes, refusal), ...refunds];
}

function refuseWaiting(stakes: readonly Stake[], refusal: Refusal): CasinoEvent[] {
  return stakes
    .filter(({ status }) => status === 'waiting')
    .map((each, index, waiting) => {
      const isFirst = waiting[index - 1]?.commandId !== each.commandId;
      const answer = isFirst ? { commandId: each.commandId, refusal } : { commandId: '' };
      return { event: { $case: 'stakeRefused', value: { stake: refOf(each), ...answer } } };
    });
}

/**
 * Logs the wallet's answer to a request for holds. It changes nothing if the stakes were withdrawn meanwhile, since
 * their holds are voided already.
 */
export function noteHolds(book: StakeBook, { version, refusal }: NoteHolds): CasinoEvent[] {
  const request = book.requests.find((each) => each.version === version);
  if (!request) return [];
  const waiting = stakesOf(book, request.playerId).filter(({ commandId }) => commandId === request.commandId);
  if (refusal) return refuseWaiting(waiting, refusal);
  return waiting.map((each) => ({ event: { $case: 'stakeHeld', value: { stake: refOf(each) } } }));
}

export function notePayments(book: StakeBook, payments: NotePayments): CasinoEvent[] {
  const stakes = payments.stakes.filter(({ id, playerId }) => isOwed(book, playerId, id));
  return stakes.length > 0 ? [{ event: { $case: 'stakesPaid', value: { stakes } } }] : [];
}
