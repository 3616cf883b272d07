import type { HandRef } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useHasRole } from '../account/roles.js';

/** The replay shows every hole card, so the floor gets only the hands' numbers. */
export function HandLinks({ hands }: { hands: readonly HandRef[] }): ReactNode {
  const isAdmin = useHasRole('admin');
  if (hands.length === 0) return null;
  return (
    <span className="cluster soft">
      {hands.map(({ tableId, handNumber }) => (
        <span key={`${tableId}/${handNumber}`}>
          {isAdmin ? (
            <Link href={`/admin/hands/${tableId}/${handNumber}`}>Hand {handNumber}</Link>
          ) : (
            `Hand ${handNumber}`
          )}
        </span>
      ))}
    </span>
  );
}
