import type { Reconciliation } from '@cardroom/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../chips/amounts.js';
import { Failure, Notice } from '../design/notice.js';
import { client } from '../state/client.js';
import { nullIf } from '../state/queries.js';
import { PAGE } from '../state/query-client.js';
import { RoomTime } from './room-time.js';

/** The query's data is null if the books have never been reconciled. */
type LastRun = UseQueryResult<Reconciliation | null>;

function loadLastRun(): Promise<Reconciliation | null> {
  return client.api.lastReconciliation().catch(nullIf(({ code }) => code === 'RECONCILIATION_NOT_FOUND'));
}

export function useLastRun(): LastRun {
  return useQuery({ queryKey: [...PAGE, 'lastReconciliation'], queryFn: loadLastRun });
}

/** Whether the books balanced when they were last reconciled. */
export function Verdict({ run, hasLink }: { run: LastRun; hasLink?: boolean }): ReactNode {
  if (run.failureReason) return <Failure error={run.failureReason} />;
  if (run.data === undefined) return <Notice tone="plain">Looking up the last reconciliation…</Notice>;
  if (run.data === null) return <Notice tone="brass">The books have not been reconciled yet.</Notice>;
  const { balanced, differenceCount, ledgerPosition, finishedAt } = run.data;
  const differences = counted(differenceCount, 'difference');
  return (
    <Notice tone={balanced ? 'gain' : 'loss'}>
      {balanced ? 'The books balance' : `The books do not balance: ${differences}`}. Checked up to transfer{' '}
      {ledgerPosition}, at <RoomTime at={finishedAt} />.{' '}
      {hasLink && !balanced && <Link href="/finance/reconciliation">See what differs</Link>}
    </Notice>
  );
}
