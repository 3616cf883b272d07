import { ok, type Outcome, refuse, type Refused } from '@cardroom/contracts';
import type { Ruling } from '../ruling.js';
import { findEntrant } from '../state/field.js';
import { isBuying } from '../state/tournament.js';

/** Enough for a home game's interruptions, and too little for a host who is losing to hold everyone's buy-ins. */
const PAUSES_MAX = 3;
const PAUSE_MINUTES = 15;

/** A private event's host has something to win by directing it, once it has begun with them in the field. */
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
