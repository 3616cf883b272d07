import type { ReactNode } from 'react';
import { followedTables } from '../casino/followed-tables.js';
import { Button } from '../design/button.js';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';
import { openTables } from '../table/open-tables.js';
import './connection-banner.css';

function pokerWords(): string {
  return openTables.get().some(({ table }) => table.state.get().seat) ? 'Your poker seats are kept.' : '';
}

/** This goes by the tables' last known state, since no update comes while the connection is down. */
function rouletteWords(): string {
  const staked = followedTables.get().flatMap(({ table }) => {
    const { view, own } = table.state.get();
    return view && own.wagers.length > 0 ? { view, own } : [];
  });
  const unsure = staked.find(({ view, own }) => view.phase === 'betting' && own.seat !== 'leaving');
  if (!unsure) return staked.length > 0 ? 'Your roulette bets stand.' : '';
  const seconds = Math.round(unsure.view.settings.graceMs / 1000);
  return `Your roulette bets are refunded if you are away for ${seconds} s while betting is open.`;
}

export function ConnectionBanner(): ReactNode {
  if (useStore(client.connection) !== 'reconnecting') return null;
  return (
    <div className="connection-banner" role="alert">
      <span>
        <b>Reconnecting…</b> {pokerWords()} {rouletteWords()}
      </span>
      <Button size="small" onClick={client.reconnect}>
        Try now
      </Button>
    </div>
  );
}
