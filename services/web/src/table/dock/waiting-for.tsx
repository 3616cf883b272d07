import type { SeatView, TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { seatAt } from '../../play/table-facts.js';

/** Takes the place of the player's buttons during someone else's turn. */
export function WaitingFor({ view, seat }: { view: TableView; seat: SeatView }): ReactNode {
  const actor = view.actor && view.actor.seat !== seat.seat ? seatAt(view, view.actor.seat) : undefined;
  return (
    <div className="dock-lower">
      {actor && (
        <p className="soft clipped">
          Waiting for <bdi>{actor.player.name}</bdi>
        </p>
      )}
    </div>
  );
}
