import type { LobbyFilter } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { EmptyWalletNotice } from '../cashier/how-to-get-chips.js';
import { LinkButton, SendButton } from '../design/button.js';
import { DialogButton } from '../design/dialog.js';
import { Failure } from '../design/notice.js';
import { Empty, Loading, Page } from '../design/page.js';
import { VARIANT_NAMES } from '../games/game-words.js';
import { BreakNotice, useBreak } from '../protection/break-notice.js';
import { useMayOpenTables, useOffered } from '../room/offers.js';
import { LobbyFilters } from './lobby-filters.js';
import { NewTableDialog } from './new-table-dialog.js';
import { TableList } from './table-list.js';
import { useLobby, useMyTables } from './use-lobby.js';

export function LobbyPage(): ReactNode {
  const [filter, setFilter] = useState<LobbyFilter>({ limit: 50 });
  const hasPoker = Object.keys(useOffered(VARIANT_NAMES)).length > 0;
  const mayHost = useMayOpenTables() && hasPoker;
  const isOnBreak = useBreak() !== null;
  const mine = useMyTables();
  const { tables, synced, hasMore, error, lobby } = useLobby(filter);
  const isFiltered = Object.entries(filter).some(([name, value]) => name !== 'limit' && Boolean(value));
  const nextStep = mayHost ? 'host a table of your own' : 'come back when one is open';

  return (
    <Page
      title="Lobby"
      actions={
        <>
          {mayHost && (
            <DialogButton icon="plus" dialog={(close) => <NewTableDialog onClose={close} />}>
              Host a table
            </DialogButton>
          )}
          {hasPoker && !isOnBreak && (
            <LinkButton href="/play" tone="primary">
              Play now
            </LinkButton>
          )}
        </>
      }
    >
      <BreakNotice />
      <EmptyWalletNotice />
      {mine.length > 0 && (
        <section className="stack">
          <h2>Your tables</h2>
          <TableList tables={mine} />
        </section>
      )}
      <section className="stack">
        <h2 className={mine.length > 0 ? undefined : 'spoken'}>Open tables</h2>
        <LobbyFilters filter={filter} onChange={setFilter} />
        <Failure error={error} />
        {tables.length > 0 && <TableList tables={tables} />}
        {tables.length === 0 && !synced && !error && <Loading />}
        {tables.length === 0 && synced && (
          <Empty title="No tables here">
            <p>
              {isFiltered
                ? `Try other filters, or ${nextStep}.`
                : `No public table is open. You can ${nextStep}.`}
            </p>
          </Empty>
        )}
        {hasMore && <SendButton send={() => lobby.more()}>Show more</SendButton>}
      </section>
    </Page>
  );
}
