import { isLive, type Proposal, type Stake, stakesOf, valueFor, withdraw } from '@cardroom/casino';
import { refuse } from '@cardroom/contracts';
import { type CasinoEvent, Reason, SeatStatus } from '@cardroom/contracts/casino';
import { logged, type RouletteTable } from './play.js';

export function wagersOf({ stakes }: RouletteTable, playerId: string): Stake[] {
  return stakesOf(stakes, playerId).filter(isLive);
}

/** Checks the clock as well as the phase, so that a late wake gives nobody more time. */
export function isBettingOpen({ play }: RouletteTable, nowMs: number): boolean {
  return play.phase === 'betting' && nowMs < play.untilMs;
}

function seatChanged(playerId: string, status: SeatStatus, atMs: number): CasinoEvent {
  return logged({ $case: 'seatChanged', value: { playerId, status, atMs } });
}

export function seatLeft(playerId: string): CasinoEvent {
  return logged({ $case: 'seatLeft', value: { playerId } });
}

export function bettingOpened({ settings }: RouletteTable, round: number, nowMs: number): CasinoEvent {
  return logged({ $case: 'bettingOpened', value: { round, untilMs: nowMs + settings.bettingMs } });
}

/** Seats the player, and starts a round if the table was idle. */
export function join(table: RouletteTable, playerId: string, nowMs: number): Proposal {
  const { play, settings } = table;
  if (!valueFor(play.seats, playerId) && play.seated >= settings.maxPlayers)
    return refuse('TABLE_FULL', 'Every seat is taken. You can watch until one is free.');
  const opening = play.phase === 'idle' ? [bettingOpened(table, play.round, nowMs)] : [];
  return { ok: true, events: [seatChanged(playerId, SeatStatus.PLAYING, nowMs), ...opening] };
}

export function sitOut({ play }: RouletteTable, playerId: string, nowMs: number): Proposal {
  const seat = valueFor(play.seats, playerId);
  if (!seat) return refuse('NOT_SEATED', 'You have no seat here. Join the table first.');
  return {
    ok: true,
    events:
      seat.status === SeatStatus.SITTING_OUT ? [] : [seatChanged(playerId, SeatStatus.SITTING_OUT, nowMs)],
  };
}

/** While betting is open the wagers are refunded. If they stand, the seat is kept until they are settled. */
export function leave(
  table: RouletteTable,
  playerId: string,
  how: Reason | 'after the spin',
  nowMs: number,
): CasinoEvent[] {
  const seat = valueFor(table.play.seats, playerId);
  // Whoever chose to let their wagers stand need not stay to watch.
  if (!seat || (seat.status === SeatStatus.LEAVING && how === Reason.DISCONNECTED)) return [];
  const wagers = wagersOf(table, playerId);
  if (how !== 'after the spin' && isBettingOpen(table, nowMs))
    return [...withdraw(wagers, how), seatLeft(playerId)];
  if (wagers.length === 0) return [seatLeft(playerId)];
  return seat.status === SeatStatus.LEAVING ? [] : [seatChanged(playerId, SeatStatus.LEAVING, nowMs)];
}
