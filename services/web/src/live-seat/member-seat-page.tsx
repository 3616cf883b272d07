import type { TournamentView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { Loading } from '../design/page.js';
import { client } from '../state/client.js';
import { routeQuery } from '../state/queries.js';
import { ofTournament } from '../tournaments/tournament-queries.js';
import { SeatPage } from './seat-page.js';
import type { Found, SeatSource, Wanted } from './seat-source.js';

const NAMES_SHOWN = 50;

async function find(id: string, { playerId, search }: Wanted): Promise<Found> {
  if (playerId !== undefined)
    return { items: [await client.api.tournamentPlayer({ id, playerId })], hasMore: false };
  const { items, nextCursor } = await client.api.tournamentPlayers({ id, search, limit: NAMES_SHOWN });
  return { items, hasMore: Boolean(nextCursor) };
}

/** A live player's page, for someone who is signed in. A linked member is not asked who they are. */
export function MemberSeatPage({ view, synced }: { view: TournamentView; synced: boolean }): ReactNode {
  const { id, mode } = view;
  const entries = useQuery(routeQuery('myTournaments', {}));
  if (mode !== 'live') return <Redirect to={`/tournaments/${id}`} replace />;
  if (entries.isPending && !entries.failureReason) return <Loading />;
  const own = entries.data?.items.find(
    ({ tournamentId, status }) => tournamentId === id && status !== 'withdrawn',
  );
  const source: SeatSource = (wanted) => ({
    queryKey: [...ofTournament(id), 'seats', wanted],
    queryFn: () => find(id, wanted),
  });
  return <SeatPage face={view} synced={synced} event={id} source={source} ownId={own?.id} />;
}
