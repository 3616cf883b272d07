import type { PlayerReport } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { counted } from '../chips/amounts.js';
import { SendButton } from '../design/button.js';
import { Badge } from '../design/notice.js';
import { Empty } from '../design/page.js';
import { Paged } from '../design/paged.js';
import { Segments } from '../design/segments.js';
import { change } from '../design/toasts.js';
import { LineRemovalButton } from '../moderation/line-removal-button.js';
import { Quote } from '../moderation/quote.js';
import { REASONS } from '../moderation/report-dialog.js';
import { StaffMuteButton } from '../moderation/staff-mute-button.js';
import { client } from '../state/client.js';
import { pagesQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { MemberLink } from './member-link.js';
import { AskingButton } from './asking-button.js';
import { HandLinks } from './hand-links.js';
import './report-list.css';

const KINDS = { open: 'Open', closed: 'Dealt with' };

export function ReportList(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const closed = search.get('reports') === 'closed';
  return (
    <section className="stack">
      <div className="spread">
        <h2>Players’ reports</h2>
        <Segments
          label="Which reports"
          options={KINDS}
          value={closed ? 'closed' : 'open'}
          onChange={(reports) => setSearch({ reports })}
        />
      </div>
      <Paged
        query={pagesQuery('playerReports', { closed })}
        empty={<Empty title={closed ? 'No report has been dealt with' : 'No report is open'} />}
      >
        {(rows) => rows.map((report) => <Report key={report.id} report={report} />)}
      </Paged>
    </section>
  );
}

function Report({ report }: { report: PlayerReport }): ReactNode {
  const { id, about, by, at, reason, note, hands, chat, lineId, closedAt, closure } = report;
  const reported = chat.find((line) => line.lineId === lineId);
  const tableId = report.tableId ?? hands[0]?.tableId;
  const subject = `the report about ${about.name}`;
  return (
    <article className="report admin-card surface admin-subject" aria-label={`Report about ${about.name}`}>
      <b>
        <MemberLink player={about} />: {REASONS[reason]}
      </b>
      {reported && <Quote text={reported.text} />}
      {note && <bdi>{note}</bdi>}
      <span className="soft">
        From <MemberLink player={by} />, {when(at)}, at{' '}
        <Link href={`/admin/tables/${tableId}`}>this table</Link>
      </span>
      <HandLinks hands={hands} />
      <AttachedChat report={report} />
      {closedAt !== null && (
        <span className="soft">
          Closed {when(closedAt)}
          {closure && (
            <>
              {' '}
              by <bdi>{closure.by}</bdi>: <bdi>{closure.reason}</bdi>
            </>
          )}
        </span>
      )}
      <div className="cluster">
        {reported && <LineRemovalButton line={reported} />}
        <StaffMuteButton player={about} />
        {closedAt === null ? (
          <AskingButton
            verb="Close"
            subject={subject}
            done="The report is closed."
            wantsReason
            act={(why) => client.api.closeReport({ id, reason: why })}
          >
            It moves to “{KINDS.closed}”, where it can be reopened. Nothing happens to either player.
          </AskingButton>
        ) : (
          <SendButton
            size="small"
            aria-label={`Reopen ${subject}`}
            send={() => change(client.api.reopenReport({ id }), 'The report is open again.')}
          >
            Reopen
          </SendButton>
        )}
      </div>
    </article>
  );
}

function AttachedChat({ report: { chat, about, closedAt } }: { report: PlayerReport }): ReactNode {
  if (chat.length === 0) return null;
  return (
    <details open={closedAt === null}>
      <summary className="soft">{counted(chat.length, 'line')} of chat</summary>
      <div className="report-chat" role="group" aria-label="Attached chat" tabIndex={0}>
        {chat.map(({ lineId, player, text, at, isRemoved }) => (
          <p key={lineId} data-reported={player.id === about.id}>
            <span className="soft">{when(at)}</span> <bdi className="report-speaker">{player.name}</bdi>{' '}
            <bdi>{text}</bdi> {isRemoved && <Badge tone="loss">Removed</Badge>}
          </p>
        ))}
      </div>
    </details>
  );
}
