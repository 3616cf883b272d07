import type { Overview, UpkeepFinding } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../design/button.js';
import { Facts } from '../../design/facts.js';
import { Badge } from '../../design/notice.js';
import { QueryStatus } from '../../design/page.js';
import { routeQuery } from '../../state/queries.js';
import { when } from '../../state/when.js';
import { BackupRequest } from './backup-request.js';
import { bytes } from './bytes.js';
import { FindingPanel } from './finding-panel.js';
import './overview.css';

export function OverviewTab(): ReactNode {
  // Each read is in the admin log, so it is not repeated on a timer.
  const query = useQuery(routeQuery('overview', {}));
  const { data: overview } = query;
  if (!overview) return <QueryStatus query={query} />;
  return (
    <>
      <div className="spread">
        <p role="status">
          <b>
            {overview.needsAttention ? 'Something needs your attention.' : 'Nothing needs your attention.'}
          </b>{' '}
          <span className="soft">As of {when(overview.at)}.</span>
        </p>
        <Button disabled={query.isFetching} onClick={() => void query.refetch()}>
          Check again
        </Button>
      </div>
      <QueryStatus query={query} />
      <div className="panels overview">
        <FindingPanel title="Services" finding={overview.health}>
          <Checks {...overview.health} />
        </FindingPanel>
        <FindingPanel title="Disk" finding={overview.disk}>
          <Disk {...overview.disk} />
        </FindingPanel>
        <FindingPanel title="Reconciliation" finding={overview.reconciliation}>
          {overview.reconciliation.finishedAt !== null && (
            <Facts facts={{ 'Last check': when(overview.reconciliation.finishedAt) }} />
          )}
        </FindingPanel>
        <FindingPanel title="Backup" finding={overview.backup}>
          <Runs {...overview.backup} />
          <BackupRequest {...overview.backup} />
        </FindingPanel>
        <FindingPanel title="Archive" finding={overview.archive}>
          <Runs {...overview.archive} />
        </FindingPanel>
      </div>
    </>
  );
}

function Checks({ checks }: Overview['health']): ReactNode {
  return (
    <ul className="cluster">
      {checks.map(({ name, isUp }) => (
        <li key={name}>
          <Badge tone={isUp ? 'plain' : 'loss'}>{isUp ? name : `${name} down`}</Badge>
        </li>
      ))}
    </ul>
  );
}

function Disk({ freeBytes, sizeBytes, storeBytes, storeLimitBytes }: Overview['disk']): ReactNode {
  const isKnown = freeBytes !== null && sizeBytes !== null;
  const limit = storeLimitBytes === null ? '' : `, of at most ${bytes(storeLimitBytes)}`;
  return (
    <>
      {isKnown && <progress aria-label="Disk used" value={sizeBytes - freeBytes} max={sizeBytes} />}
      <Facts
        facts={{
          Free: isKnown ? `${bytes(freeBytes)} of ${bytes(sizeBytes)}` : undefined,
          'The log': storeBytes === null ? undefined : bytes(storeBytes) + limit,
        }}
      />
    </>
  );
}

function Runs({ state, runningSince, lastSuccess, lastFailure }: UpkeepFinding): ReactNode {
  if (runningSince === null && !lastSuccess && !lastFailure) return null;
  const success = { 'Last success': lastSuccess ? <Run {...lastSuccess} /> : undefined };
  const failure = { 'Last failure': lastFailure ? <Run {...lastFailure} /> : undefined };
  return (
    <Facts
      facts={{
        'Running since': runningSince === null ? undefined : when(runningSince),
        ...(state === 'failed' ? { ...failure, ...success } : { ...success, ...failure }),
      }}
    />
  );
}

function Run({ endedAt, words }: NonNullable<UpkeepFinding['lastSuccess']>): ReactNode {
  return (
    <>
      {when(endedAt)}
      <span className="overview-words soft">{words}</span>
    </>
  );
}
