import type { ReactNode } from 'react';
import { client } from '../../state/client.js';
import { useStore } from '../../state/store.js';

/** Stands in for the decision between the player's answer and the table's taking it. */
export function Sending(): ReactNode {
  const isConnected = useStore(client.connection) === 'open';
  return (
    <div className="dock-upper">
      <p className="dock-sending" role="status">
        {isConnected
          ? 'Sending your move…'
          : 'Your move will be sent when the connection is back. Your clock is still running.'}
      </p>
    </div>
  );
}
