import type { TableDetail, TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Button, LinkButton, SendButton } from '../../design/button.js';
import { Confirm } from '../../design/confirm.js';
import { Dialog } from '../../design/dialog.js';
import { Field, FieldRow, SelectField } from '../../design/field.js';
import { Form, textOf } from '../../design/form.js';
import { toastFailure } from '../../design/toasts.js';
import { entriesOf, seatsMaxOf } from '../../games/mixes.js';
import { client } from '../../state/client.js';
import { tableNames } from '../known-names.js';
import { repeatsIn, useRepeatWarning } from '../repeat-warning.js';
import { SeatNumbers } from './seat-numbers.js';
import { nextTableName, SEAT_COUNTS, type TableConfig } from './table-config.js';

interface AddProps {
  view: TournamentView;
  tables: readonly TableConfig[];
  onClose: () => void;
}

export function AddTableDialog({ view, tables, onClose }: AddProps): ReactNode {
  const { id, tableCount, seatCount } = view;
  const warning = useRepeatWarning('table');
  const add = async (data: FormData): Promise<void> => {
    const config = configOf(data);
    warning.check(data, repeatsIn([config.name], await tableNames(id)));
    await client.api.addTournamentTable({ id, ...config });
  };
  return (
    <Confirm title="Add a table" action="Add the table" onSubmit={add} onClose={onClose}>
      <TableFields
        view={view}
        name={nextTableName(tables, tableCount)}
        seatCount={tables.at(-1)?.seatCount ?? seatCount}
      />
      {warning.box}
    </Confirm>
  );
}

interface Props {
  view: TournamentView;
  table: TableDetail;
  onBreak: () => void;
  onClose: () => void;
}

export function TableDialog({ view, table, onBreak, onClose }: Props): ReactNode {
  const { id, mode } = view;
  const { api } = client;
  const tableId = table.id;
  const warning = useRepeatWarning('table');
  const save = async (data: FormData): Promise<void> => {
    const config = configOf(data);
    if (config.name !== table.name)
      warning.check(data, repeatsIn([config.name], await tableNames(id, tableId)));
    await api.changeTournamentTable({ id, tableId, ...config });
    onClose();
  };
  return (
    <Dialog title={table.name} onClose={onClose}>
      {mode === 'live' && (
        <SeatNumbers
          label="Put the button at seat"
          seats={table.seats}
          allows={() => true}
          value={table.dealerButtonPosition}
          onChange={(position) => toastFailure(api.setButton({ id, tableId, position }).then(onClose))}
        />
      )}
      <div className="button-grid">
        {mode === 'online' && <LinkButton href={`/table/${tableId}`}>Watch the table</LinkButton>}
        {table.playerCount === 0 ? (
          <SendButton tone="danger" send={() => api.removeTournamentTable({ id, tableId })}>
            Remove the table
          </SendButton>
        ) : (
          <Button
            tone="danger"
            onClick={() => {
              onClose();
              onBreak();
            }}
          >
            Break the table
          </Button>
        )}
      </div>
      {mode === 'live' && (
        <Form action="Save name and seats" onSubmit={save}>
          <TableFields view={view} name={table.name} seatCount={table.seatCount} />
          {warning.box}
        </Form>
      )}
    </Dialog>
  );
}

function TableFields({ view, name, seatCount }: TableConfig & { view: TournamentView }): ReactNode {
  const variants = view.gameType === 'MIXED_GAME' ? view.variants : [view.gameType];
  const seatsMax = seatsMaxOf(entriesOf({ variants }));
  const counts = Object.fromEntries(
    Object.entries(SEAT_COUNTS).filter(([seats]) => Number(seats) <= seatsMax),
  );
  return (
    <FieldRow>
      <Field label="Name" name="name" required maxLength={40} defaultValue={name} />
      <SelectField label="Seats" name="seatCount" options={counts} defaultValue={seatCount} />
    </FieldRow>
  );
}

function configOf(data: FormData): TableConfig {
  return { name: textOf(data, 'name'), seatCount: Number(textOf(data, 'seatCount')) };
}
