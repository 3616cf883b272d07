import type { PendingCashOut } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Net } from '../chips/net.js';
import { type Column, DataTable, figureColumn, mainColumn } from '../design/data-table.js';
import { Badge } from '../design/notice.js';

const COLUMNS: Column<PendingCashOut>[] = [
  mainColumn('Transfer', () => (
    <>
      Cash-out <Badge tone="brass">Pending</Badge>
    </>
  )),
  figureColumn('Amount', ({ amount }) => <Net amount={amount} />),
];

/** Shown apart from the statement: a cash-out waits when the wallet is down, and the statement cannot be read then. */
export function PendingCashOuts({ pending }: { pending: readonly PendingCashOut[] }): ReactNode {
  if (pending.length === 0) return null;
  return (
    <section className="stack">
      <h2>On its way to your wallet</h2>
      <DataTable label="Pending cash-outs" columns={COLUMNS} rows={pending} />
    </section>
  );
}
