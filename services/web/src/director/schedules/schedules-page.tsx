import type { Schedule } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LinkButton } from '../../design/button.js';
import { type Column, mainColumn, textColumn } from '../../design/data-table.js';
import { DialogButton } from '../../design/dialog.js';
import { Badge } from '../../design/notice.js';
import { Empty, Page } from '../../design/page.js';
import { PagedTable } from '../../design/paged.js';
import { pagesQuery, routeQuery } from '../../state/queries.js';
import { ScheduleDialog } from './schedule-dialog.js';
import { nameOf, schedulePath } from './schedule-words.js';

const COLUMNS: Column<Schedule>[] = [
  mainColumn('Schedule', (schedule) => (
    <>
      <p className="clipped">
        <Link href={schedulePath(schedule.id)}>
          <bdi>{nameOf(schedule)}</bdi>
        </Link>
      </p>
      <p className="clipped">{schedule.words}</p>
      {schedule.next && <p className="soft clipped">Next: {schedule.next.words}</p>}
    </>
  )),
  textColumn('Status', ({ isPaused, trouble, next }) => {
    if (isPaused) return <Badge>Paused</Badge>;
    if (trouble) return <Badge tone="loss">{trouble.status === 'held' ? 'Cannot open' : 'Missed one'}</Badge>;
    return next ? <Badge tone="gain">Running</Badge> : <Badge>Ended</Badge>;
  }),
];

export function SchedulesPage(): ReactNode {
  const hasNoTemplate = useQuery(routeQuery('templates', { limit: 1 })).data?.items.length === 0;
  return (
    <Page
      title="Schedules"
      actions={
        <>
          <LinkButton href="/director/templates">Templates</LinkButton>
          <DialogButton
            icon="plus"
            tone="primary"
            disabled={hasNoTemplate}
            dialog={(close) => <ScheduleDialog onClose={close} />}
          >
            New schedule
          </DialogButton>
        </>
      }
    >
      <PagedTable
        query={pagesQuery('schedules', {})}
        empty={
          <Empty title="No schedules yet">
            <p>
              A schedule opens a template’s event by itself, such as every Friday.
              {hasNoTemplate && ' Make a template first.'}
            </p>
          </Empty>
        }
        label="Schedules"
        columns={COLUMNS}
        keyOf={({ id }) => id}
      />
    </Page>
  );
}
