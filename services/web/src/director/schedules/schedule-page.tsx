import type { Schedule, ScheduleDate } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { counted } from '../../chips/amounts.js';
import { LinkButton, SendButton } from '../../design/button.js';
import { ConfirmButton } from '../../design/confirm.js';
import { type Column, mainColumn } from '../../design/data-table.js';
import { DialogButton } from '../../design/dialog.js';
import { Notice } from '../../design/notice.js';
import { Empty, Page, QueryStatus } from '../../design/page.js';
import { PagedTable } from '../../design/paged.js';
import { Segments } from '../../design/segments.js';
import { change } from '../../design/toasts.js';
import { SeasonLink } from '../../seasons/season-link.js';
import { client } from '../../state/client.js';
import { pagesQuery, routeQuery } from '../../state/queries.js';
import { when } from '../../state/when.js';
import { ScheduleDialog } from './schedule-dialog.js';
import { leadOf, nameOf, POLL_MS, troubleWords } from './schedule-words.js';

const TABS = { coming: 'Coming', past: 'Past' };

const STATUS_WORDS: Record<ScheduleDate['status'], string> = {
  planned: 'Planned',
  paused: 'Paused',
  skipped: 'Skipped',
  held: 'Cannot open yet.',
  opened: 'Opened',
  cancelled: 'Cancelled',
  missed: 'Missed.',
};

/** `usualSeasonId` is the schedule's, or else its template's. A date speaks of its season only where that differs. */
function columnsFor(usualSeasonId: string | null): Column<ScheduleDate>[] {
  return [
    mainColumn('Start', ({ words, status, opensAt, reason, seasonId }) => {
      const isOff = status === 'skipped' || status === 'cancelled';
      return (
        <>
          <p className="wrapped">{isOff ? <s>{words}</s> : words}</p>
          <p className="soft wrapped">
            {opensAt === null
              ? `${STATUS_WORDS[status]} ${reason ?? ''}`
              : `Opens ${when(opensAt)}, your time`}
          </p>
          {!isOff &&
            seasonId !== usualSeasonId &&
            (seasonId ? <SeasonLink id={seasonId} /> : <p className="soft wrapped">Outside the season</p>)}
        </>
      );
    }),
  ];
}

export function SchedulePage({ id }: { id: string }): ReactNode {
  const query = useQuery({ ...routeQuery('schedule', { id }), refetchInterval: POLL_MS });
  const [tab, setTab] = useState<keyof typeof TABS>('coming');
  const schedule = query.data;
  const { data: template } = useQuery({
    ...routeQuery('template', { id: schedule?.templateId ?? '' }),
    enabled: schedule?.seasonId === null,
  });
  if (!schedule)
    return (
      <Page title="Schedule" actions={<LinkButton href="/director/schedules">Schedules</LinkButton>}>
        <QueryStatus query={query} />
      </Page>
    );
  const seasonId = schedule.seasonId ?? template?.seasonId ?? null;
  const { count, unit } = leadOf(schedule.opensSecondsBefore);
  return (
    <Page title={nameOf(schedule)} actions={<ScheduleButtons schedule={schedule} />}>
      <div className="stack tight">
        <p>
          {schedule.words}. Each event opens {counted(count, unit)} before its start, from the template{' '}
          <Link href="/director/templates">
            <bdi>{schedule.templateName}</bdi>
          </Link>
          .
        </p>
        {seasonId && <SeasonLink id={seasonId} />}
      </div>
      {schedule.isPaused && <Notice tone="info">It is paused, and opens nothing until you resume it.</Notice>}
      {schedule.trouble && <Notice tone="loss">{troubleWords(schedule)}</Notice>}
      <section className="stack">
        <div className="cluster">
          <Segments label="Show" options={TABS} value={tab} onChange={setTab} />
        </div>
        <PagedTable
          key={tab}
          query={{
            ...pagesQuery('scheduleDates', { id, past: tab === 'past', limit: 10 }),
            refetchInterval: POLL_MS,
          }}
          empty={<Empty title={tab === 'past' ? 'No past dates' : 'No dates to come'} />}
          label="Dates"
          columns={columnsFor(seasonId)}
          keyOf={({ date }) => date}
          actions={(date) => <DateButton id={id} date={date} isPast={tab === 'past'} />}
        />
      </section>
    </Page>
  );
}

function ScheduleButtons({ schedule }: { schedule: Schedule }): ReactNode {
  const [, navigate] = useLocation();
  const { id, isPaused } = schedule;
  const { api } = client;
  const remove = async (): Promise<void> => {
    await api.deleteSchedule({ id });
    navigate('/director/schedules', { replace: true });
  };
  return (
    <>
      {isPaused ? (
        <SendButton icon="play" send={() => change(api.resumeSchedule({ id }), 'The schedule is running.')}>
          Resume
        </SendButton>
      ) : (
        <SendButton icon="pause" send={() => change(api.pauseSchedule({ id }), 'The schedule is paused.')}>
          Pause
        </SendButton>
      )}
      <DialogButton dialog={(close) => <ScheduleDialog schedule={schedule} onClose={close} />}>
        Edit
      </DialogButton>
      <ConfirmButton
        label="Delete"
        tone="danger"
        title="Delete this schedule?"
        action="Delete the schedule"
        onSubmit={remove}
      >
        <p>Events that have opened stay. To stop it only for a while, pause it.</p>
      </ConfirmButton>
    </>
  );
}

function DateButton({
  id,
  date: shown,
  isPast,
}: {
  id: string;
  date: ScheduleDate;
  isPast: boolean;
}): ReactNode {
  const { date, words, status, tournamentId } = shown;
  const { api } = client;
  if (tournamentId)
    return (
      <LinkButton href={`/director/${tournamentId}`} aria-label={`Console of ${words}`}>
        Console
      </LinkButton>
    );
  if (isPast) return null;
  return status === 'skipped' ? (
    <SendButton
      aria-label={`Put back ${words}`}
      send={() => change(api.undoSkip({ id, date }), `${words} is back.`)}
    >
      Put back
    </SendButton>
  ) : (
    <SendButton
      aria-label={`Skip ${words}`}
      send={() => change(api.skipDate({ id, date }), `${words} is skipped.`)}
    >
      Skip
    </SendButton>
  );
}
