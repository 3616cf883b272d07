import type { TournamentView } from '@cardroom/client';
import { useMe } from '../state/client.js';
import { useEntry } from '../tournaments/use-tournament.js';

interface HostLimits {
  /** Prizes, levels, the clock's level, hand-for-hand and seats. */
  mayChangePlay: boolean;
  mayCancel: boolean;
}

/** What the room would refuse a host who plays in their own event. Only decides what to draw. */
export function useHostLimits(view: TournamentView): HostLimits {
  const { id, hostId, status, clock, entries, playersLeft, rebuys } = view;
  const [me, entry] = [useMe(), useEntry(id)];
  const isEntered = entry !== undefined && entry.status !== 'withdrawn';
  const isPlaying = me?.id === hostId && isEntered && status === 'running';
  return {
    mayChangePlay: !isPlaying,
    mayCancel: !isPlaying || (clock.levelIndex === 0 && playersLeft === entries && rebuys === 0),
  };
}
