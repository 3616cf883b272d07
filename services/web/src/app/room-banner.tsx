import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';
import './room-banner.css';

/** Tells everyone why nothing new is being dealt. */
export function RoomBanner(): ReactNode {
  const { maintenance, halted } = useStore(client.roomStatus);
  const isAdmin = useHasRole('admin');
  if (!maintenance && !halted) return null;
  return (
    <p className="room-banner" role="status">
      {halted ? (
        <>
          <b>Play has stopped.</b> Some of the room’s records were lost, and an admin must look into it.
        </>
      ) : (
        <>
          <b>Closed for maintenance.</b> <bdi>{maintenance?.reason}</bdi>
        </>
      )}{' '}
      {isAdmin && <Link href="/admin/room">{halted ? 'See what differs' : 'Manage'}</Link>}
    </p>
  );
}
