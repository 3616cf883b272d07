import type { ReactNode } from 'react';
import { DeadEnd, Empty, Loading } from '../design/page.js';
import { useStore } from '../state/store.js';
import { whyNoPlayer } from './handover.js';
import './frame.css';

/** Stands in for the entry page where the site signs its own users in. */
export function NoPlayerPage(): ReactNode {
  const why = useStore(whyNoPlayer);
  return (
    <main className="frame-note">
      {why === 'waiting' && <Loading />}
      {why === 'nobody' && <Empty title="Sign in on this site to play" />}
      {typeof why === 'object' && (
        <Empty title="Your session has ended">
          <p>{why.message}</p>
        </Empty>
      )}
    </main>
  );
}

export function UnlistedSitePage(): ReactNode {
  return (
    <main className="frame-note">
      <Empty title="This site can no longer show the room">
        <p>Your account and your chips are kept.</p>
      </Empty>
    </main>
  );
}

/** The site around a frame could trick staff into pressing its buttons. */
export function NotInFramePage(): ReactNode {
  return (
    <main className="frame-note">
      <DeadEnd title="Staff pages do not open in a frame" reason={`Use them at ${location.host}.`} />
    </main>
  );
}
