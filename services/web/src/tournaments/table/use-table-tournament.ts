import type { TableView, TournamentView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { isHandLive } from '../../play/table-facts.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { useUnspoilt } from '../../state/spoilers.js';
import { invitedTo } from '../invitation.js';
import { ofTournament } from '../tournament-queries.js';
import { useTournament } from '../use-tournament.js';
import { type Wait, waitAt } from './wait-words.js';

/** The tournament that a table belongs to, as far as the hand on screen has got. null at a cash table. */
export function useTableTournament(table: TableView): TournamentView | null {
  const { tableId, settings } = table;
  // The link to a private tournament's table carries the tournament's invite.
  const { view } = useTournament(settings.tournamentId ?? '', client.table(tableId).invite);
  // News of the tournament's end can arrive ahead of the last hand's run-out, before any result is held back.
  return useUnspoilt(view, view?.status === 'finished' && isHandLive(table));
}

export function useWait(view: TableView): Wait | null {
  const tournament = useTableTournament(view);
  return tournament && waitAt(view, tournament);
}

/** The bounty on each player at a table, by their id. */
export function useBounties(view: TableView): ReadonlyMap<string | null, number | null> | undefined {
  const tournament = useTableTournament(view);
  const id = view.settings.tournamentId ?? '';
  const enabled = tournament?.status === 'running' && tournament.bounty !== null;
  const { data } = useQuery({
    ...routeQuery('tournamentTable', { ...invitedTo(id), tableId: view.tableId }, ofTournament(id)),
    enabled,
  });
  const seats = useUnspoilt(data)?.seats;
  return enabled && seats ? new Map(seats.map(({ playerId, bounty }) => [playerId, bounty])) : undefined;
}
