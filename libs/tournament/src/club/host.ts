import { refuse, type Refused } from '@cardroom/contracts';
import type { Ruling } from '../ruling.js';
import { findEntrant } from '../state/field.js';

/** A private event's host has something to win by directing it, once it has begun with them in the field. */
function isHostPlaying({ tournament: { settings, field, startedAt }, by }: Ruling): boolean {
  if (startedAt === null || by === undefined || by.id !== settings.hostId) return false;
  return (findEntrant(field, by.id)?.entries ?? 0) > 0;
}

export function whyNotHost(ruling: Ruling, what: string): Refused | undefined {
  return isHostPlaying(ruling)
    ? refuse('HOST_IS_PLAYING', `You are entered, so you cannot ${what}. The room's directors can.`)
    : undefined;
}

/** A false start can be called off. Later, a host who was losing could take their buy-in back. */
export function whyNotHostCancel(ruling: Ruling): Refused | undefined {
  const { clock, playersLeft, entries, rebuys, outOfChips } = ruling.tournament;
  const isFalseStart = clock.levelIndex === 0 && playersLeft === entries && rebuys + outOfChips.length === 0;
  return isFalseStart
    ? undefined
    : whyNotHost(ruling, 'cancel once level 1 is over, or anyone has gone out or rebought');
}
