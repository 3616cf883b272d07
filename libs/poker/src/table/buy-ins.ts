import {
  type EventPlace,
  isSamePlace,
  type Outcome,
  type Refusal,
  refuse,
  type Refused,
} from '@cardroom/contracts';
import type { BuyInTerms } from '@cardroom/contracts/api';
import type { BuyInAnswered, BuyInRequested, Join, Rebuy, TableEvent } from '@cardroom/contracts/table';
import { seatedAt } from '../hand/clockwise.js';
import { NO_SEAT } from '../hand/hand.js';
import { NOT_SEATED } from './not-seated.js';
import { whyNotRake } from './rake-setting.js';
import { bindingDeparture, freeAtMs } from './rejoining.js';
import type { Ruling } from './ruling.js';
import { minBuyInOf } from './stakes.js';
import { isShut, type OpenBuyIn, reservedSeats, type Seat, seatOf, type TableState } from './state.js';
import { stopTopUp } from './top-up-stop.js';

/**
 * A withdrawn buy-in holds no seat but stays open until the wallet answers. While the wallet is down, only this limits
 * them.
 */
const OPEN_BUY_INS_MAX = 32;

export const TABLE_CLOSED = /* @__PURE__ */ refuse('TABLE_CLOSED', 'This table is closed.');
const GONE = /* @__PURE__ */ refuse('BUY_IN_CANCELLED', 'You left before the chips came. They are refunded.');

function usualTermsOf({ settings }: TableState): BuyInTerms {
  return { minBuyIn: minBuyInOf(settings), maxBuyIn: settings.maxBuyIn ?? null, rejoinUntil: null };
}

/** A player who has just left must bring those chips back, even if that is above the table's most. */
export function buyInTermsOf(table: TableState, playerId: string, nowMs: number): BuyInTerms {
  const usual = usualTermsOf(table);
  const left = bindingDeparture(table, playerId, nowMs);
  if (left === undefined || left.chips <= usual.minBuyIn) return usual;
  const maxBuyIn = usual.maxBuyIn === null ? null : Math.max(usual.maxBuyIn, left.chips);
  return { minBuyIn: left.chips, maxBuyIn, rejoinUntil: freeAtMs(table, left) };
}

/**
 * A player's chips at this table, with any open buy-in. During a hand it counts their starting stack, since all of it
 * may come back.
 */
export function chipsOf(table: TableState, playerId: string): number {
  const seat = seatOf(table, playerId);
  const asked = table.buyIns.find((open) => open.playerId === playerId)?.amount ?? 0;
  return asked + (seat ? seat.stack + seat.pendingChips : 0);
}

/** Why `amount` cannot be brought to a player who holds `held` already. */
function whyNotAmount(
  table: TableState,
  terms: BuyInTerms,
  amount: number,
  held: number,
  field: string,
): Refused | undefined {
  if (!Number.isSafeInteger(amount) || amount < 1) {
    return refuse('INVALID_AMOUNT', 'An amount is a whole number of chips, at least 1.', field);
  }
  const least = terms.minBuyIn - held;
  if (amount < least) {
    const why = terms.rejoinUntil === null ? '' : ' You left this table with that much a short while ago.';
    return refuse('BUY_IN_TOO_SMALL', `The least buy-in is ${least}.${why}`, field);
  }
  const promised = table.buyIns.reduce((sum, open) => sum + open.amount, table.chips);
  // Every sum at the table stays exact as long as the whole of its chips does.
  const most = Math.min((terms.maxBuyIn ?? Infinity) - held, Number.MAX_SAFE_INTEGER - promised);
  if (amount <= most) return undefined;
  return refuse('BUY_IN_TOO_LARGE', `The largest buy-in is ${Math.max(0, most)}.`, field);
}

function whyNotNow(table: TableState, playerId: string): Refused | undefined {
  if (isShut(table)) return TABLE_CLOSED;
  if (table.buyIns.some((open) => open.playerId === playerId)) {
    return refuse('BUY_IN_PENDING', 'Your last buy-in here is still under way.');
  }
  if (table.buyIns.length < OPEN_BUY_INS_MAX) return undefined;
  return refuse('TABLE_BUSY', 'Too many buy-ins are under way at this table. Try again shortly.');
}

export function freeSeats(table: TableState): number[] {
  const reserved = reservedSeats(table);
  const free: number[] = [];
  for (let seat = 1; seat <= table.settings.maxPlayers; seat++)
    if (seatedAt(table.seats, seat) === undefined && !reserved.includes(seat)) free.push(seat);
  return free;
}

function freeSeat(table: TableState, { seat: wanted, hasWaited }: Join): Outcome<number> {
  const { maxPlayers } = table.settings;
  if (wanted !== undefined && !(Number.isInteger(wanted) && wanted >= 1 && wanted <= maxPlayers)) {
    return refuse('INVALID_SEAT', `This table has ${maxPlayers} seats, and that is not one of them.`, 'seat');
  }
  const free = freeSeats(table);
  const seat = wanted ?? free[0];
  if (seat === undefined) return refuse('TABLE_FULL', 'Every seat is taken.');
  if (!free.includes(seat)) return refuse('SEAT_TAKEN', 'That seat is taken.', 'seat');
  return hasWaited || free.length > table.keptSeats.count
    ? { ok: true, value: seat }
    : refuse('SEAT_KEPT', 'Others are waiting for that seat. Join the waiting list.');
}

/** Why a player could not sit down even if there were a seat. */
export function whyNotJoin(
  table: TableState,
  { playerId, buyIn, agreedRake }: Join,
  terms: BuyInTerms,
): Refused | undefined {
  if (seatOf(table, playerId)) return refuse('ALREADY_SEATED', 'You have a seat at this table already.');
  if (table.barred.includes(playerId)) return refuse('BARRED', 'You may not sit at this table.');
  return (
    whyNotNow(table, playerId) ??
    whyNotRake(table, agreedRake) ??
    whyNotAmount(table, terms, buyIn, 0, 'buyIn')
  );
}

/** The seat that a player would get, or why they cannot sit down. */
export function seatFor(table: TableState, join: Join, terms = usualTermsOf(table)): Outcome<number> {
  return whyNotJoin(table, join, terms) ?? freeSeat(table, join);
}

/** The seat that a rebuy is for, or why there can be none. Chips in the pot still count toward the cap. */
export function seatForRebuy(table: TableState, { playerId, amount }: Rebuy): Outcome<Seat> {
  const seat = seatOf(table, playerId);
  if (seat === undefined) return NOT_SEATED;
  if (seat.leaving !== null) return refuse('LEAVING', 'You leave the table when this hand ends.');
  const refusal =
    whyNotNow(table, playerId) ??
    whyNotAmount(table, usualTermsOf(table), amount, seat.stack + seat.pendingChips, 'amount');
  return refusal ?? { ok: true, value: seat };
}

export function join(ruling: Ruling, command: Join): Refused | undefined {
  const { table, moment } = ruling;
  const seat = seatFor(table, command, buyInTermsOf(table, command.playerId, moment.nowMs));
  if (!seat.ok) return seat;
  const { playerId, name, isBot, buyIn: amount, waitForBigBlind = false } = command;
  const { commandId } = moment;
  ruling.log({
    $case: 'buyInRequested',
    value: { commandId, playerId, amount, seat: seat.value, name, isBot, waitForBigBlind },
  });
  return undefined;
}

export function rebuy(ruling: Ruling, command: Rebuy): Refused | undefined {
  const seat = seatForRebuy(ruling.table, command);
  if (!seat.ok) return seat;
  requestChips(ruling, seat.value, command.amount, 'rebuy');
  return undefined;
}

/**
 * Logs a request for chips. A top-up has no command id: it rides on another command, which must not wait for the wallet
 * or take its refusal.
 */
export function requestChips(ruling: Ruling, seat: Seat, amount: number, kind: 'rebuy' | 'top-up'): void {
  const { playerId, name, isBot } = seat;
  const cause = kind === 'rebuy' ? { commandId: ruling.moment.commandId } : { commandId: '', isTopUp: true };
  ruling.log({
    $case: 'buyInRequested',
    value: { ...cause, playerId, amount, seat: NO_SEAT, name, isBot, waitForBigBlind: false },
  });
}

export function seatPlayer(
  ruling: Ruling,
  buyIn: Omit<BuyInRequested, 'commandId'>,
  request?: EventPlace,
): void {
  const { seat, playerId, name, isBot, amount: stack, waitForBigBlind } = buyIn;
  const timeBankSeconds = ruling.table.settings.timeBankTotalSeconds;
  ruling.log({
    $case: 'playerSeated',
    value: { request, seat, playerId, name, isBot, stack, waitForBigBlind, timeBankSeconds },
  });
}

export function giveChips(
  ruling: Ruling,
  { seat, playerId }: Seat,
  amount: number,
  request?: EventPlace,
): void {
  ruling.log({ $case: 'chipsBought', value: { request, seat, playerId, amount } });
}

/** An answer that comes twice finds no open buy-in the second time, and does nothing. */
export function takeAnswer(ruling: Ruling, { request, refusal }: BuyInAnswered): void {
  const { table } = ruling;
  const open = table.buyIns.find(({ place }) => isSamePlace(place, request));
  if (open === undefined) return;
  const { commandId, playerId, amount } = open;
  const ended = {
    request: open.place,
    commandId,
    playerId,
    releasedSeat: open.withdrawn ? NO_SEAT : open.seat,
  };
  const seat = seatOf(table, playerId);
  if (refusal) {
    ruling.log({ $case: 'buyInRefused', value: { ...ended, refusal } });
    if (open.isTopUp && seat) stopTopUp(ruling, seat);
  } else if (open.withdrawn || isShut(table)) {
    const why = isShut(table) ? TABLE_CLOSED : GONE;
    ruling.log({ $case: 'buyInRefunded', value: { ...ended, amount, refusal: why.refusal } });
  } else if (seat) {
    giveChips(ruling, seat, amount, open.place);
  } else {
    seatPlayer(ruling, open, open.place);
  }
}

/** The buy-ins to ask the wallet about, each under its `place`, until it answers. */
export function openBuyIns(table: TableState): readonly OpenBuyIn[] {
  return table.buyIns;
}

/** If this event ends a buy-in without chips, returns the refusal for the join or rebuy that began it. */
export function lateRefusalIn({ event }: TableEvent): { commandId: string; refusal: Refusal } | undefined {
  if (event?.$case !== 'buyInRefused' && event?.$case !== 'buyInRefunded') return undefined;
  const { commandId, refusal } = event.value;
  return refusal && commandId !== '' ? { commandId, refusal } : undefined;
}
