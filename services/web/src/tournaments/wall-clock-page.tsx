import type { ReactNode } from 'react';
import { openSeatLink } from '../live-seat/seat-link.js';
import { LinkedClock } from './linked-clock.js';
import { RoomClock } from './room-clock.js';

const ASK_EVERY_MS = 1000;

/** One tournament's clock, by its link. */
export default function WallClockPage(): ReactNode {
  return (
    <LinkedClock askEveryMs={ASK_EVERY_MS}>
      {({ code, face, showsSeats, synced }) => (
        <RoomClock view={face} synced={synced} seatLink={showsSeats ? openSeatLink(code) : undefined} />
      )}
    </LinkedClock>
  );
}
