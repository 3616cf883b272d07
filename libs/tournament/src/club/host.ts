import { ok, type Outcome, refuse, type Refused } from '@cardroom/contracts';
import type { Ruling } from '../ruling.js';
import { findEntrant } from '../state/field.js';
import { isBuying } from '../state/tournament.js';

/**
 * The limit on a playing host's pauses: enough for a home game, and too few for a losing host to hold up everyone's
 * buy-ins.
 */
const PAUSES_MAX = 3;
const PAUSE_MINUTES = 15;

/**
 * Whether the sender hosts this private event and is entered in it after its start, and so could gain by directing it.
 */
export function isHostPlaying({ tournament, by }: Ruling): boolean {
  const { settings, field, startedAt } = tournament;
  if (startedAt === null || by === undefined || by.id !== settings.hostId) return false;
  return (findEntrant(field, by.id)?.entries ?? 0) > 0 || isBuying(tournament, by.id);
}

export function whyNotHost(ruling: Ruling, what: string): Refused | undefined {
  return isHostPlaying(ruling)
    ? refuse('HOST_IS_PLAYING', `You are entered, so you cannot ${what}. The room's directors can.`)
    : undefined;
}

/** When a pause that begins now ends by itself: never, unless it is by a host who is entered. */
export function pauseEndMs(ruling: Ruling): Outcome<number | null> {
  if (!isHostPlaying(ruling)) return ok(null);
  const refusal =
    ruling.tournament.hostPauses >= PAUSES_MAX && whyNotHost(ruling, `pause more than ${PAUSES_MAX} times`);
  return refusal || ok(ruling.moment.nowMs + PAUSE_MINUTES * 60_000);
}
