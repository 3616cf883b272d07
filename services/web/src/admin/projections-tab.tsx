import type { ParkedNote } from '@cardroom/client';
import type { ReactNode } from 'react';
import { type Column, mainColumn, minor, textColumn } from '../design/data-table.js';
import { Empty } from '../design/page.js';
import { PagedTable } from '../design/paged.js';
import { client } from '../state/client.js';
import { pagesQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { AskingButton } from './asking-button.js';
import { EventsLink } from './events-tab.js';

const COLUMNS: Column<ParkedNote>[] = [
  mainColumn('Parked commit', ({ projection, sequence, reason }) => (
    <div className="admin-subject">
      <b>
        {projection} {sequence}
      </b>
      <code className="admin-code">{reason}</code>
    </div>
  )),
  minor(textColumn('Parked', ({ at }) => <span className="soft">{when(at)}</span>)),
];

export function ProjectionsTab(): ReactNode {
  const empty = (
    <Empty title="Nothing is parked">
      <p>
        If a logged change cannot be applied to a list or a wallet, it waits here for you to retry or dismiss
        it.
      </p>
    </Empty>
  );
  return (
    <>
      <div className="spread">
        <p className="soft">
          The lobby, hand histories and lists are made from the log, and can be made again.
        </p>
        <AskingButton
          verb="Rebuild"
          subject="the projections"
          done="The projections are rebuilt."
          act={() => client.api.rebuild()}
        >
          Play goes on and no chips move. Hand histories and lists are incomplete until it ends.
        </AskingButton>
      </div>
      <PagedTable
        query={pagesQuery('parkedCommits', {})}
        empty={empty}
        label="Parked commits"
        columns={COLUMNS}
        actions={(note) => <Remedies {...note} />}
        keyOf={({ projection, sequence }) => `${projection}/${sequence}`}
      />
    </>
  );
}

function Remedies({ projection, sequence, log, aggregateId }: ParkedNote): ReactNode {
  const subject = `${projection} ${sequence}`;
  return (
    <>
      <EventsLink log={log} id={aggregateId} name={subject} />
      <AskingButton
        verb="Retry"
        subject={subject}
        done="The commit has been applied."
        act={() => client.api.retryParked({ projection, sequence })}
      >
        Fix the cause first. A payment is made by itself, once; any other projection is rebuilt.
      </AskingButton>
      <AskingButton
        verb="Dismiss"
        subject={subject}
        done="The commit is dismissed."
        isDanger
        wantsReason
        act={(reason) => client.api.dismissParked({ projection, sequence, reason })}
      >
        The alert stops, and the projection stays without this commit. A payment in it stays unpaid.
      </AskingButton>
    </>
  );
}
