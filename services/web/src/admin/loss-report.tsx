import type { Loss } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { chips, counted } from '../chips/amounts.js';
import { type Column, DataTable, figureColumn, mainColumn, textColumn } from '../design/data-table.js';
import { Notice } from '../design/notice.js';
import { QueryStatus } from '../design/page.js';
import { client } from '../state/client.js';
import { routeQuery } from '../state/queries.js';
import { AskingButton } from './asking-button.js';

const RETURNS: Column<Loss['returns'][number]>[] = [
  textColumn('To', ({ name, account }) => <bdi>{name ?? account}</bdi>),
  mainColumn('From', ({ from, fromName }) => (
    <bdi className="clipped">
      {from.startsWith('held:') ? 'Casino stakes' : `${from === 'fees' ? 'Fee for ' : ''}${fromName ?? from}`}
    </bdi>
  )),
  figureColumn('Chips', ({ amount }) => chips(amount)),
];

/** Says why the room is halted, and lets an admin resume it. */
export function LossReport(): ReactNode {
  const query = useQuery(routeQuery('loss', {}));
  const loss = query.data;
  if (!loss || query.failureReason) return <QueryStatus query={query} />;
  const { signs, differences, differenceCount, obstacle } = loss;
  return (
    <section className="stack tight">
      <h2>Data was lost</h2>
      <Notice tone="loss">{signs.join(' ')}</Notice>
      <p>If the missing files can be put back, stop the room and do that: it then goes on by itself.</p>
      <details>
        <summary>What differs between the ledger and the logs ({chips(differenceCount)})</summary>
        <ul className="bullets soft">
          {differences.map(({ message }, index) => (
            <li key={index}>{message}</li>
          ))}
        </ul>
      </details>
      {obstacle === null ? <Acceptance loss={loss} /> : <Notice tone="loss">{obstacle}</Notice>}
    </section>
  );
}

function Acceptance({
  loss: { id, recopied, returns, returnCount, returnTotal },
}: {
  loss: Loss;
}): ReactNode {
  return (
    <>
      <p>
        Accepting the loss closes every table and game, cancels online tournaments, and gives back{' '}
        {counted(returnTotal, 'chip')}.
        {recopied > 0 && ` It first copies ${counted(recopied, 'transfer')} back from the wallet’s log.`}
      </p>
      {returns.length > 0 && <DataTable label="Chips to give back" columns={RETURNS} rows={returns} />}
      {returnCount > returns.length && (
        <p className="soft">{chips(returnCount - returns.length)} more are not listed.</p>
      )}
      <div className="cluster">
        <AskingButton
          verb="Accept"
          subject="the loss"
          done="The chips are back in the wallets. End maintenance when you are ready."
          isDanger
          wantsReason
          act={(reason) => client.api.acceptLoss({ id, reason })}
        >
          The payments are made as listed, and the histories of lost hands are dropped. This cannot be undone.
        </AskingButton>
      </div>
    </>
  );
}
