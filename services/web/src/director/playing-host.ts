import type { TournamentView } from '@cardroom/client';
import { useMe } from '../state/client.js';
import { useEntry } from '../tournaments/use-tournament.js';

/**
 * Once a private event has begun with its host in the field, the room refuses them changes of its prizes, levels and
 * seats, hand-for-hand, and cancelling. This only decides what to draw.
 */
export function useIsPlayingHost({ id, hostId, status }: TournamentView): boolean {
  const [me, entry] = [useMe(), useEntry(id)];
  return me?.id === hostId && status === 'running' && entry !== undefined && entry.status !== 'withdrawn';
}
