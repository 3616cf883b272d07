import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { Notice } from '../design/notice.js';
import { client } from '../state/client.js';
import { useRoom } from '../state/room.js';
import { useStore } from '../state/store.js';
import { TopUp } from './top-up.js';

function DepositAdvice(): ReactNode {
  return useHasRole('finance') ? (
    <>
      To add chips, post a deposit in <Link href="/finance">Finance</Link>.
    </>
  ) : (
    'To get chips, ask the room’s staff for a deposit.'
  );
}

/** For a player who cannot afford something: the free top-up where the room has one, and otherwise whom to ask. */
export function HowToGetChips(): ReactNode {
  if (useRoom()?.freeChips !== 0) return <TopUp />;
  return (
    <p className="soft">
      <DepositAdvice />
    </p>
  );
}

/** In a room without free chips, a new member's wallet is empty until the staff post a deposit. */
export function EmptyWalletNotice(): ReactNode {
  const { wallet } = useStore(client.cashier.state);
  if (useRoom()?.freeChips !== 0 || !wallet || wallet.available + wallet.held > 0) return null;
  return (
    <Notice tone="info">
      Your wallet is empty. <DepositAdvice />
    </Notice>
  );
}
