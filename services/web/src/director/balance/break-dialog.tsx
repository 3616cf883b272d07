import type { BalanceStatus, BreakTableResult } from '@cardroom/client';
import type { ReactNode } from 'react';
import { counted } from '../../chips/amounts.js';
import { Button } from '../../design/button.js';
import { Confirm } from '../../design/confirm.js';
import { type Column, DataTable, figureColumn, mainColumn, textColumn } from '../../design/data-table.js';
import { Dialog } from '../../design/dialog.js';
import { client } from '../../state/client.js';

interface Props {
  id: string;
  tableId: string;
  /** Undefined once the table has gone, as when another director was quicker. */
  table: BalanceStatus['tables'][number] | undefined;
  onBroken: (result: BreakTableResult) => void;
  onClose: () => void;
}

export function BreakDialog({ id, tableId, table, onBroken, onClose }: Props): ReactNode {
  return (
    <Confirm
      title={`Break ${table?.tableName ?? 'the table'}?`}
      action="Break it"
      onSubmit={() => client.api.breakTable({ id, tableId }).then(onBroken)}
      onClose={onClose}
    >
      <p>
        This sends {table ? counted(table.playerCount, 'player') : 'its players'} to random seats at the
        emptiest tables, and closes it. It cannot be undone.
      </p>
    </Confirm>
  );
}

const COLUMNS: Column<BreakTableResult['moves'][number]>[] = [
  textColumn('Seat', ({ fromSeat }) => fromSeat),
  mainColumn('Player', ({ playerName }) => <bdi className="wrapped">{playerName}</bdi>),
  figureColumn('Goes to', (move) => <strong>{`${move.toTableName}, seat ${move.toSeat}`}</strong>),
];

/** In the order of the old seats, to be read out round the table. */
export function BreakResult({
  result,
  onClose,
}: {
  result: BreakTableResult;
  onClose: () => void;
}): ReactNode {
  const moves = result.moves.toSorted((a, b) => a.fromSeat - b.fromSeat);
  return (
    <Dialog title={`${result.brokenTableName} is broken`} onClose={onClose}>
      {moves.length > 0 ? (
        <DataTable dense label="New seats" columns={COLUMNS} rows={moves} />
      ) : (
        <p>Nobody had to move.</p>
      )}
      <Button tone="primary" size="large" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
