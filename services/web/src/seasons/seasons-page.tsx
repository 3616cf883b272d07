import type { Season } from '@cardroom/client';
import { lazy, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useHasRole } from '../account/roles.js';
import { type Column, mainColumn } from '../design/data-table.js';
import { DialogButton } from '../design/dialog.js';
import { Empty, Page } from '../design/page.js';
import { PagedTable } from '../design/paged.js';
import { pagesQuery } from '../state/queries.js';
import { datesWords, seasonPath } from './season-words.js';

const SeasonDialog = lazy(() => import('../director/seasons/season-dialog.js'));

const COLUMNS: Column<Season>[] = [
  mainColumn('Season', (season) => (
    <>
      <p className="clipped">
        <Link href={seasonPath(season.id)}>
          <bdi>{season.name}</bdi>
        </Link>
      </p>
      <p className="soft clipped">{datesWords(season)}</p>
    </>
  )),
];

export function SeasonsPage(): ReactNode {
  return (
    <Page
      title="Seasons"
      actions={
        useHasRole('director') && (
          <DialogButton icon="plus" tone="primary" dialog={(close) => <SeasonDialog onClose={close} />}>
            New season
          </DialogButton>
        )
      }
    >
      <PagedTable
        query={pagesQuery('seasons', {})}
        empty={
          <Empty title="No seasons yet">
            <p>A season adds up the points of its live and online events.</p>
          </Empty>
        }
        label="Seasons"
        columns={COLUMNS}
        keyOf={({ id }) => id}
      />
    </Page>
  );
}
