import type { LedgerSpan } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { Button } from '../design/button.js';
import { QueryStatus } from '../design/page.js';
import { refresh, routeQuery } from '../state/queries.js';
import type { Period } from './period.js';

interface Props {
  period: Period;
  children: (span: LedgerSpan) => ReactNode;
}

/** Finds where the period ends in the ledger now. Reports that all stop there agree, though play goes on. */
export function OneMoment({ period: { from, to }, children }: Props): ReactNode {
  const query = useQuery({ ...routeQuery('ledgerSpan', { from, to }), placeholderData: undefined });
  const span = query.data;
  return (
    <>
      <QueryStatus query={query} />
      {span && (
        <>
          <div className="spread">
            <p className="soft">
              {span.upTo > 0 ? `Figures up to transfer ${span.upTo}.` : 'No transfers by then.'}
            </p>
            <Button size="small" onClick={() => refresh()}>
              Refresh
            </Button>
          </div>
          {/* A new key clears all the figures together, so that two moments' figures are never shown side by side. */}
          <Fragment key={`${from}/${to}/${span.upTo}`}>{children(span)}</Fragment>
        </>
      )}
    </>
  );
}
