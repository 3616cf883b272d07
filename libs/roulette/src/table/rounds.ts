import {
  type Dealing,
  entriesOf,
  everyStake,
  type Interruption,
  isLive,
  settle,
  withdraw,
} from '@cardroom/casino';
import { type CasinoEvent, Reason, SeatStatus } from '@cardroom/contracts/casino';
import type { Moment } from '@cardroom/decider';
import { returnOn } from '../bet.js';
import { readTarget } from '../target.js';
import { commitToSpin, pocketFor, withReveal } from './commitments.js';
import { logged, type RoulettePlay, type RouletteTable, type Seat } from './play.js';
import { bettingOpened, seatLeft } from './seats.js';

/** A paused table's deadline. It only keeps the table in the active set: the next owner ends the pause at once. */
const PAUSE_MS = 30_000;

export function isUndrawn({ phase }: RoulettePlay): boolean {
  return phase === 'betting' || phase === 'spinning';
}

/** An empty table sleeps, and logs nothing. */
export function nextDeadline({ play }: RouletteTable): number | undefined {
  return play.phase === 'idle' && play.seated === 0 ? undefined : play.untilMs;
}

export function wake(table: RouletteTable, moment: Dealing): CasinoEvent[] {
  switch (table.play.phase) {
    case 'betting':
      return closeBetting(table, moment);
    case 'spinning':
      return draw(table, moment);
    case 'idle':
      return unseat(table, () => true);
    case 'result':
    case 'paused':
      return nextRound(table, table.play.round, moment);
  }
}

export function resume(table: RouletteTable, moment: Moment): CasinoEvent[] {
  const { nowMs } = moment;
  const { play, settings } = table;
  const leftMs = { idle: settings.idleMs, betting: settings.bettingMs, spinning: 0, result: 0, paused: 0 };
  const untilMs = Math.max(play.untilMs, nowMs + leftMs[play.phase]);
  const resumed = logged({ $case: 'resumed', value: { atMs: nowMs, untilMs } });
  // Only maintenance leaves a table idle while someone is playing.
  if (play.phase !== 'paused' && !(play.phase === 'idle' && hasPlayer(play))) return [resumed];
  return [resumed, ...nextRound({ ...table, play: { ...play, resumedAtMs: nowMs } }, play.round, moment)];
}

/** Refunds an undrawn round. A drawn one was settled in the commit that drew it, so there is nothing to refund. */
export function interrupt(table: RouletteTable, why: Interruption, moment: Moment): CasinoEvent[] {
  const { nowMs } = moment;
  const { play, stakes } = table;
  if (nextDeadline(table) === undefined) return [];
  const cancelled = isUndrawn(play) ? [...withdraw(everyStake(stakes), why), roundCancelled(play)] : [];
  const round = isUndrawn(play) ? play.round + 1 : play.round;
  switch (why) {
    case Reason.CLOSED:
      return [...cancelled, ...unseat(table, () => true), wentIdle(table, round, nowMs)];
    case Reason.SETTINGS_CHANGED:
      return [...cancelled, ...nextRound(table, round, moment)];
    case Reason.SHUTDOWN:
      return [...cancelled, logged({ $case: 'paused', value: { round, untilMs: nowMs + PAUSE_MS } })];
  }
}

export function discardSecret(table: RouletteTable, dealing: Dealing): CasinoEvent[] {
  const { play } = table;
  if (!isUndrawn(play)) return commitToSpin(dealing);
  return withReveal(table, [roundCancelled(play), wentIdle(table, play.round + 1, dealing.nowMs)], dealing);
}

function hasPlayer({ seats }: RoulettePlay): boolean {
  return entriesOf(seats).some(([, { status }]) => status === SeatStatus.PLAYING);
}

function roundCancelled({ round }: RoulettePlay): CasinoEvent {
  return logged({ $case: 'roundCancelled', value: { round } });
}

function wentIdle({ settings }: RouletteTable, round: number, nowMs: number): CasinoEvent {
  return logged({ $case: 'wentIdle', value: { round, untilMs: nowMs + settings.idleMs } });
}

function unseat({ play }: RouletteTable, goes: (seat: Seat) => boolean): CasinoEvent[] {
  return entriesOf(play.seats).flatMap(([playerId, seat]) => (goes(seat) ? seatLeft(playerId) : []));
}

/** The wheel goes on only for someone who is playing. */
function nextRound(table: RouletteTable, round: number, { nowMs, maintenance }: Moment): CasinoEvent[] {
  const { play, settings } = table;
  const goes = ({ status, usedAtMs }: Seat): boolean =>
    status === SeatStatus.LEAVING || Math.max(usedAtMs, play.resumedAtMs) + settings.idleMs <= nowMs;
  const isWanted = entriesOf(play.seats).some(
    ([, seat]) => seat.status === SeatStatus.PLAYING && !goes(seat),
  );
  return [...unseat(table, goes), (isWanted && !maintenance ? bettingOpened : wentIdle)(table, round, nowMs)];
}

function closeBetting(table: RouletteTable, moment: Moment): CasinoEvent[] {
  const { play, stakes, settings } = table;
  const wagers = everyStake(stakes).filter(isLive);
  if (wagers.length === 0 && !hasPlayer(play))
    return [roundCancelled(play), ...nextRound(table, play.round + 1, moment)];
  const late = wagers.filter(({ status }) => status === 'waiting');
  return [
    ...withdraw(late, Reason.TOO_LATE),
    logged({ $case: 'bettingClosed', value: { round: play.round, untilMs: moment.nowMs + settings.spinMs } }),
  ];
}

/** The pocket and every settlement are one commit, so no crash can part them. */
function draw(table: RouletteTable, dealing: Dealing): CasinoEvent[] {
  const { nowMs } = dealing;
  const { play, stakes, settings } = table;
  const pocket = pocketFor(table, dealing);
  const settlements = everyStake(stakes)
    .filter(isLive)
    .map((wager) => {
      const bet = readTarget(settings, wager.bet);
      if (!bet.ok) throw new Error(`Wager ${wager.id} is on ${wager.bet}, which this table does not take.`);
      return settle(wager, returnOn(bet.value, wager.amount, pocket));
    });
  const value = { round: play.round, wheel: settings.wheel, pocket, untilMs: nowMs + settings.resultMs };
  return [
    logged({ $case: 'pocketDrawn', value }),
    ...settlements,
    ...unseat(table, ({ status }) => status === SeatStatus.LEAVING),
  ];
}
