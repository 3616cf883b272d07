import type { DepositSheet } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips, counted } from '../chips/amounts.js';
import { ConfirmButton } from '../design/confirm.js';
import { type Column, figureColumn, mainColumn } from '../design/data-table.js';
import { ReasonField } from '../design/field.js';
import { textOf } from '../design/form.js';
import { Badge } from '../design/notice.js';
import { PagedTable } from '../design/paged.js';
import { toast } from '../design/toasts.js';
import { client } from '../state/client.js';
import { pagesQuery, refresh } from '../state/queries.js';
import { RoomTime } from './room-time.js';
import { SheetButton } from './sheet-button.js';

const COLUMNS: Column<DepositSheet>[] = [
  mainColumn('Sheet', ({ count, reversed, firstPosition, at, author, reason, reference }) => (
    <>
      <p className="wrapped">
        <b>{counted(count, 'deposit')}</b>, from transfer {firstPosition}{' '}
        {reversed > 0 && <Badge>{reversed === count ? 'Reversed' : `${chips(reversed)} reversed`}</Badge>}
      </p>
      <p className="soft wrapped">
        <RoomTime at={at} /> · <bdi>{reason}</bdi> · <bdi>{reference}</bdi> · <bdi>{author.name}</bdi>
      </p>
    </>
  )),
  figureColumn('Chips', ({ total }) => chips(total)),
];

export function SheetsTab(): ReactNode {
  return (
    <section className="stack tight">
      <div className="spread">
        <h2>Sheets of deposits</h2>
        <SheetButton />
      </div>
      <PagedTable
        query={pagesQuery('depositSheets', {})}
        empty={
          <p className="finance-none soft">
            None yet. A sheet needs a column of names or ids, and one of chips.
          </p>
        }
        label="Sheets"
        columns={COLUMNS}
        actions={(sheet) => sheet.reversed < sheet.count && <ReversalButton sheet={sheet} />}
        keyOf={({ id }) => id}
      />
    </section>
  );
}

function ReversalButton({ sheet }: { sheet: DepositSheet }): ReactNode {
  const standing = counted(sheet.count - sheet.reversed, 'deposit');
  const reverse = async (data: FormData): Promise<void> => {
    await client.api.reverseDeposits({ id: sheet.id, reason: textOf(data, 'reason') });
    toast(`Reversed ${standing}.`, 'gain');
    refresh();
  };
  return (
    <ConfirmButton
      label="Reverse"
      size="small"
      aria-label={`Reverse the sheet from transfer ${sheet.firstPosition}`}
      title="Reverse a sheet"
      action={`Reverse ${standing}`}
      onSubmit={reverse}
    >
      <p>
        If any player no longer has the chips, nothing is reversed. A reversal is final, and carries your
        name.
      </p>
      <ReasonField label="Reason for reversing" hint="Each player reads this in their statement." />
    </ConfirmButton>
  );
}
