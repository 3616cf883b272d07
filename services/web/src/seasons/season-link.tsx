import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { routeQuery } from '../state/queries.js';
import { seasonPath } from './season-words.js';

/** Draws nothing until the name is known. A cancelled event may name a season that has been deleted since. */
export function SeasonLink({ id }: { id: string }): ReactNode {
  const { data: season } = useQuery(routeQuery('season', { id }));
  return (
    season?.id === id && (
      <p className="clipped">
        Counts towards{' '}
        <Link href={seasonPath(id)}>
          <bdi>{season.name}</bdi>
        </Link>
      </p>
    )
  );
}
