import type { DepositRow, DepositsCheck } from '@cardroom/client';
import type { ReactNode } from 'react';
import { counted } from '../chips/amounts.js';
import { DialogButton } from '../design/dialog.js';
import { Checkbox, Field, ReasonField } from '../design/field.js';
import { textOf } from '../design/form.js';
import { Notice } from '../design/notice.js';
import { toast } from '../design/toasts.js';
import type { Entry } from '../sheets/read-sheet.js';
import { SheetDialog } from '../sheets/sheet-dialog.js';
import { DEPOSITS } from '../sheets/uses.js';
import { client } from '../state/client.js';
import { refresh } from '../state/queries.js';
import { RoomTime } from './room-time.js';

function rowsOf(entries: readonly Entry[]): DepositRow[] {
  return entries.map(({ line, name, chips, texts }) => ({
    row: line,
    nameOrId: name,
    amount: chips,
    ...texts,
  }));
}

function check(entries: readonly Entry[]): Promise<DepositsCheck> {
  return client.api.checkDeposits({ rows: rowsOf(entries) });
}

async function post(entries: readonly Entry[], data: FormData): Promise<void> {
  const { count, total } = await client.api.postDeposits({
    rows: rowsOf(entries),
    reference: textOf(data, 'reference'),
    reason: textOf(data, 'reason'),
    allowRepeat: data.has('allowRepeat'),
  });
  toast(`Posted ${counted(count, 'deposit')}: ${counted(total, 'chip')}.`, 'gain');
  refresh();
}

export function SheetButton(): ReactNode {
  return (
    <DialogButton
      dialog={(close) => (
        <SheetDialog
          title="Post a sheet of deposits"
          wanted={DEPOSITS}
          action={(count) => `Post ${counted(count, 'deposit')}`}
          check={check}
          warning={({ postedBefore: before }) =>
            before && (
              <>
                <Notice tone="brass">
                  <bdi>{before.author.name}</bdi> posted the same deposits on <RoomTime at={before.at} />.
                </Notice>
                <Checkbox key={before.id} label="Pay them again" name="allowRepeat" required />
              </>
            )
          }
          onSubmit={post}
          onClose={close}
        >
          <Field
            label="Reference"
            hint="The sheet's number in your own records. A row with no reference gets this and its own number."
            name="reference"
            required
            maxLength={90}
            autoComplete="off"
          />
          <ReasonField hint="Each player reads this in their statement." />
        </SheetDialog>
      )}
    >
      Post a sheet
    </DialogButton>
  );
}
