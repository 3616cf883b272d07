import type { ParkedNote } from '@cardroom/client';
import type { ReactNode } from 'react';
import { type Column, mainColumn, minor, textColumn } from '../design/data-table.js';
import { Empty } from '../design/page.js';
import { PagedTable } from '../design/paged.js';
import { client } from '../state/client.js';
import { pagesQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { AskingButton } from './asking-button.js';
import { GameLogLink } from './game-log-tab.js';

const COLUMNS: Column<ParkedNote>[] = [
  mainColumn('Parked change', ({ projection, sequence, reason }) => (
    <div className="admin-subject">
      <b>
        {projection} {sequence}
      </b>
      <code className="admin-code">{reason}</code>
    </div>
  )),
  minor(textColumn('Parked', ({ at }) => <span className="soft">{when(at)}</span>)),
];

export function RepairsTab(): ReactNode {
  const empty = (
    <Empty title="Nothing needs repair">
      <p>
        If a change cannot be applied to a list or a wallet, it is parked here for you to retry or dismiss.
      </p>
    </Empty>
  );
  return (
    <>
      <div className="spread">
        <p className="soft">
          If the lobby, a hand history or another list looks wrong, rebuild them all from the game log.
        </p>
        <AskingButton
          verb="Rebuild"
          subject="the lists"
          done="The lists are rebuilt."
          act={() => client.api.rebuild()}
        >
          Play goes on and no chips move. Hand histories and lists are incomplete until it ends.
        </AskingButton>
      </div>
      <PagedTable
        query={pagesQuery('parkedCommits', {})}
        empty={empty}
        label="Parked changes"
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
      <GameLogLink log={log} id={aggregateId} name={subject} />
      <AskingButton
        verb="Retry"
        subject={subject}
        done="The change has been applied."
        act={() => client.api.retryParked({ projection, sequence })}
      >
        Fix the cause first. A payment is made by itself, once; a list is rebuilt.
      </AskingButton>
      <AskingButton
        verb="Dismiss"
        subject={subject}
        done="The change is dismissed."
        isDanger
        wantsReason
        act={(reason) => client.api.dismissParked({ projection, sequence, reason })}
      >
        The alert stops, and the change is never applied. A payment in it stays unpaid.
      </AskingButton>
    </>
  );
}
