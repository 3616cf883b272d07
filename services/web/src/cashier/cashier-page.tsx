import type { ReactNode } from 'react';
import { chips } from '../chips/amounts.js';
import { LinkButton } from '../design/button.js';
import { Failure } from '../design/notice.js';
import { Page, Stat } from '../design/page.js';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';
import { EmptyWalletNotice } from './how-to-get-chips.js';
import { PendingCashOuts } from './pending-cash-outs.js';
import { Statement } from './statement.js';
import { TopUp } from './top-up.js';

export function CashierPage(): ReactNode {
  const { wallet, pending, error } = useStore(client.cashier.state);

  return (
    <Page
      title="Cashier"
      actions={
        <>
          <LinkButton href="/history/results">Results</LinkButton>
          <LinkButton href="/limits">Limits and breaks</LinkButton>
          <TopUp />
        </>
      }
    >
      <Failure error={error} />
      <EmptyWalletNotice />
      <div className="cluster">
        {wallet && <Stat label="Available">{chips(wallet.available)}</Stat>}
        {wallet && wallet.held > 0 && <Stat label="Held for bets">{chips(wallet.held)}</Stat>}
      </div>
      <PendingCashOuts pending={pending} />
      <Statement wallet={wallet} />
    </Page>
  );
}
