import type { Standing } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { client, useMe } from '../state/client.js';
import { nullIf } from '../state/queries.js';
import { invitedTo } from './invitation.js';
import { ofTournament } from './tournament-queries.js';
import { useEntry } from './use-tournament.js';

/**
 * The player's own standing, or null if they never entered. Their stack moves without the tournament changing, so a
 * table gives `handsOver` to have it read again after each hand.
 */
export function useStanding(id: string, handsOver = 0): Standing | null | undefined {
  const playerId = useMe()?.id ?? '';
  // The player's own entry changes at once, where a large tournament's state may be seconds behind.
  const entry = useEntry(id);
  return useQuery({
    queryKey: [...ofTournament(id), 'me', entry?.version, handsOver],
    queryFn: () =>
      client.api
        .tournamentPlayer({ ...invitedTo(id), playerId })
        .catch(nullIf(({ status }) => status === 404)),
  }).data;
}
