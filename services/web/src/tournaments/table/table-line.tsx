import type { TableView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { chips } from '../../chips/amounts.js';
import { Badge } from '../../design/notice.js';
import { client, useMe } from '../../state/client.js';
import { useUnspoilt } from '../../state/spoilers.js';
import { Countdown } from '../countdown.js';
import { HaltBadge } from '../halt-badge.js';
import { invitedTo, withInvite } from '../invitation.js';
import { levelName, ordinal, roundWords } from '../tournament-words.js';
import { useEntry } from '../use-tournament.js';
import { TableActions } from './table-actions.js';
import { useTableTournament } from './use-table-tournament.js';
import './table-line.css';

/** Under a tournament table's name: the level, its clock, the player's place by chips, and what they can buy. */
export function TournamentLine({ id, table }: { id: string; table: TableView }): ReactNode {
  const view = useTableTournament(table);
  const playerId = useMe()?.id;
  const lastRank = useQuery({
    queryKey: ['rank', id, table.handNumber],
    queryFn: () => rankOf(id, playerId),
  }).data;
  const ownStatus = useUnspoilt(useEntry(id))?.status;
  const rank = ownStatus === 'finished' || ownStatus === 'rebuying' ? null : lastRank;
  if (!view) return <p className="table-game tournament-line" />;
  const { clock, round, playersLeft, status } = view;
  return (
    <p className="table-game tournament-line">
      <Link href={withInvite(`/tournaments/${id}`, id)} title={view.name}>
        {status !== 'running' ? (
          `See the ${status === 'cancelled' ? 'tournament' : 'results'}`
        ) : (
          <>
            {levelName(clock.level)} · <Countdown clock={clock} /> ·{' '}
            {rank
              ? `${ordinal(Math.min(rank, playersLeft))} of ${chips(playersLeft)}`
              : `${chips(playersLeft)} left`}
            {view.prizePool > 0 && ` · ${chips(view.paidPlaces)} paid`}
          </>
        )}
      </Link>
      {clock.haltedBy && <HaltBadge clock={clock} />}
      {round && <Badge tone="brass">Hand-for-hand · {roundWords(round)}</Badge>}
      <TableActions table={table} view={view} />
    </p>
  );
}

/** null for a spectator, and for a player beyond the standings' first page. */
async function rankOf(id: string, playerId: string | undefined): Promise<number | null> {
  const { items } = await client.api.standings(invitedTo(id));
  const me = items.find((player) => player.id === playerId && player.status !== 'finished');
  return me ? items.findIndex(({ chipCount }) => chipCount === me.chipCount) + 1 : null;
}
