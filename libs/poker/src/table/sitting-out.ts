import { refuse, type Refused } from '@cardroom/contracts';
import { type SitIn, type SitOut, SitOutReason } from '@cardroom/contracts/table';
import { NOT_SEATED } from './not-seated.js';
import type { Ruling } from './ruling.js';
import { playing, type Seat, seatOf } from './state.js';

function absenceEndMs({ table, moment }: Ruling): number {
  return moment.nowMs + table.settings.sitOutSeconds * 1000;
}

export function extendAbsences(ruling: Ruling): void {
  const untilMs = absenceEndMs(ruling);
  if (ruling.table.seats.some(({ away }) => away !== null && away.untilMs < untilMs)) {
    ruling.log({ $case: 'absencesExtended', value: { untilMs } });
  }
}

export function markAway(ruling: Ruling, { seat, playerId }: Seat, reason: SitOutReason): void {
  ruling.log({ $case: 'satOut', value: { seat, playerId, reason, untilMs: absenceEndMs(ruling) } });
}

export function markBack(ruling: Ruling, { seat, playerId }: Seat, waitForBigBlind: boolean): void {
  ruling.log({ $case: 'satIn', value: { seat, playerId, waitForBigBlind } });
}

export function sitOut(ruling: Ruling, { playerId, afterHand = false }: SitOut): Refused | undefined {
  const seat = seatOf(ruling.table, playerId);
  if (seat === undefined) return NOT_SEATED;
  // Asking again must not put off the time at which the seat is lost.
  const isStillPlaying = playing(ruling.table, seat)?.absent === false;
  if (seat.away === null || (isStillPlaying && !afterHand)) {
    markAway(ruling, seat, afterHand ? SitOutReason.AFTER_HAND : SitOutReason.ASKED);
  } else if (seat.away.reason === SitOutReason.NO_CHIPS && seat.preferences?.topUpTo !== undefined) {
    // Otherwise a top-up would bring the player back.
    const { untilMs } = seat.away;
    ruling.log({
      $case: 'satOut',
      value: { seat: seat.seat, playerId, reason: SitOutReason.ASKED, untilMs },
    });
  }
  return undefined;
}

/** Takes effect from the next deal. It also lets a player change their mind between posting and waiting. */
export function sitIn(ruling: Ruling, { playerId, waitForBigBlind = false }: SitIn): Refused | undefined {
  const seat = seatOf(ruling.table, playerId);
  if (seat === undefined) return NOT_SEATED;
  if (seat.stack === 0 && seat.preferences?.topUpTo === undefined)
    return refuse('NO_CHIPS', 'Buy more chips to be dealt in.');
  const waits = waitForBigBlind && seat.owesBlind;
  if (seat.away !== null || seat.waitsForBigBlind !== waits) markBack(ruling, seat, waits);
  return undefined;
}
