import type { TournamentEntry, TournamentSnapshot } from '@cardroom/client';
import { useEffect } from 'react';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';
import { refreshOnChange } from './tournament-queries.js';

/** Several things on screen can show one tournament; it is watched until the last has gone. */
const watchers = new Map<string, { count: number; stop: AbortController }>();

/** An empty id, as at a cash table, watches nothing. */
export function useTournament(id: string, invite?: string): TournamentSnapshot {
  const tournament = client.tournament(id, invite);
  useEffect(() => {
    if (id === '') return undefined;
    const shared = watchers.get(id) ?? { count: 0, stop: new AbortController() };
    watchers.set(id, shared);
    if (shared.count++ === 0) void refreshOnChange(tournament, shared.stop.signal);
    tournament.watch();
    return () => {
      if (--shared.count > 0) return;
      shared.stop.abort();
      watchers.delete(id);
      tournament.unwatch();
    };
  }, [id, invite, tournament]);
  return useStore(tournament.state);
}

/** The player's own part in an online tournament. */
export function useEntry(tournamentId: string): TournamentEntry | undefined {
  return useStore(client.seats.state).entries.find((entry) => entry.tournamentId === tournamentId);
}
