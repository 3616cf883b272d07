import type { LobbyTable, TableStatus } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { SendButton } from '../design/button.js';
import { ConfirmButton } from '../design/confirm.js';
import { type Column, figureColumn, mainColumn, minor, textColumn } from '../design/data-table.js';
import { Dialog, DialogButton } from '../design/dialog.js';
import { SelectField } from '../design/field.js';
import { Badge, type Tone } from '../design/notice.js';
import { PagedTable } from '../design/paged.js';
import { Segments } from '../design/segments.js';
import { change } from '../design/toasts.js';
import { GAME_NAMES, pair } from '../games/game-words.js';
import { WHEN_EMPTY } from '../games/when-empty-words.js';
import { TablePlayers } from '../moderation/table-players.js';
import { client } from '../state/client.js';
import { pagesQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { AskingButton } from './asking-button.js';
import { ChatLink } from './chat-tab.js';
import { ClosedTables, TableLink } from './closed-tables.js';
import { GameLogLink } from './game-log-tab.js';
import { RouletteTables } from './roulette-tables.js';
import { SearchField, SearchForm, useSought } from './search-form.js';
import { VoidButton } from './void-button.js';

const TONES: Record<TableStatus, Tone> = { open: 'gain', paused: 'brass', closing: 'loss', closed: 'plain' };

const COLUMNS: Column<LobbyTable>[] = [
  mainColumn('Poker table', ({ id, name, status, isPrivate, players, closesAt }) => (
    <div className="admin-subject">
      <span className="cluster">
        <TableLink id={id} name={name} />
        <Badge tone={TONES[status]}>{status}</Badge>
        {isPrivate && <Badge>Private</Badge>}
      </span>
      <code className="admin-code">{id}</code>
      <span className="soft">{players.map((player) => player.name).join(', ') || 'Nobody is seated'}</span>
      {closesAt !== undefined && <span className="soft">Closes {when(closesAt)} if nobody sits</span>}
    </div>
  )),
  minor(textColumn('Game', ({ gameType }) => GAME_NAMES[gameType])),
  minor(figureColumn('Blinds', ({ smallBlind, bigBlind }) => pair(smallBlind, bigBlind))),
];

const KINDS = { open: 'Open', closed: 'Closed' };

/** A search goes through the open tables and the closed ones. Without one, either kind is listed. */
export function TablesTab(): ReactNode {
  const isAdmin = useHasRole('admin');
  const [, navigate] = useLocation();
  const search = useSought('search');
  const kind = useSought('show') === 'closed' ? 'closed' : 'open';
  const isSearch = search !== undefined;
  return (
    <>
      <SearchForm action="Find">
        <SearchField label="Table or player, by name or id" name="search" />
      </SearchForm>
      {!isSearch && (
        <div className="cluster">
          <Segments
            label="Which tables"
            options={KINDS}
            value={kind}
            onChange={(show) => navigate(`/admin/tables?show=${show}`)}
          />
        </div>
      )}
      {(isSearch || kind === 'open') && (
        <PagedTable
          query={pagesQuery('findTables', { search })}
          empty={
            <p className="soft">{isSearch ? 'No open cash table matches.' : 'No cash table is open.'}</p>
          }
          label="Poker tables"
          columns={COLUMNS}
          actions={(table) => <Controls table={table} />}
          keyOf={({ id }) => id}
        />
      )}
      {isSearch || kind === 'closed' ? <ClosedTables search={search} /> : isAdmin && <RouletteTables />}
    </>
  );
}

function Controls({ table }: { table: LobbyTable }): ReactNode {
  const { id, name, status } = table;
  const isAdmin = useHasRole('admin');
  const [verb, route, done] =
    status === 'paused'
      ? (['Resume', 'resumeTable', 'The table deals again.'] as const)
      : (['Pause', 'pauseTable', 'The table deals no more hands.'] as const);
  return (
    <>
      <ChatLink of="tableId" id={id} name={name} />
      {isAdmin && <GameLogLink log="table" id={id} name={name} />}
      {isAdmin && status !== 'closed' && table.players.length > 1 && <VoidButton table={table} />}
      {(status === 'open' || status === 'paused') && (
        <>
          <PlayersButton table={table} />
          {isAdmin && <WhenEmptyButton table={table} />}
          <SendButton
            size="small"
            aria-label={`${verb} ${name}`}
            send={() => change(client.api[route]({ id }), done)}
          >
            {verb}
          </SendButton>
          <AskingButton
            verb="Close"
            subject={name}
            done="The table is closing."
            isDanger
            act={() => client.api.closeTable({ id })}
          >
            A hand under way plays to its end, and then everyone is cashed out. A table cannot be opened
            again.
          </AskingButton>
        </>
      )}
    </>
  );
}

function WhenEmptyButton({ table: { id, name } }: { table: LobbyTable }): ReactNode {
  return (
    <ConfirmButton
      label="When empty"
      size="small"
      aria-label={`When empty: ${name}`}
      title={name}
      action="Save"
      onSubmit={(data) =>
        change(client.api.changeTable({ id, closeAfterSeconds: Number(data.get('after')) }), 'Saved.')
      }
    >
      <SelectField
        label="When nobody is seated"
        name="after"
        data-field="closeAfterSeconds"
        options={WHEN_EMPTY}
      />
    </ConfirmButton>
  );
}

function PlayersButton({ table: { id, name, players } }: { table: LobbyTable }): ReactNode {
  return (
    <DialogButton
      size="small"
      aria-label={`Players at ${name}`}
      dialog={(close) => (
        <Dialog title={`Players at ${name}`} onClose={close}>
          <div className="stack tight">
            {players.length === 0 && <p className="soft">Nobody is seated.</p>}
            <TablePlayers id={id} seated={players} />
          </div>
        </Dialog>
      )}
    >
      Players
    </DialogButton>
  );
}
