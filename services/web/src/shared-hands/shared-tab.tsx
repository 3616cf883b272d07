import type { HandLink } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Column, mainColumn, minor, textColumn } from '../design/data-table.js';
import { DialogButton } from '../design/dialog.js';
import { Empty } from '../design/page.js';
import { PagedTable } from '../design/paged.js';
import { pagesQuery } from '../state/queries.js';
import { when } from '../state/when.js';
import { LinkDialog } from './link-dialog.js';

const COLUMNS: Column<HandLink>[] = [
  mainColumn('Hand', ({ tableId, tableName, handNumber }) => (
    <Link href={`/history/${tableId}/${handNumber}`}>
      #{handNumber} <bdi>{tableName}</bdi>
    </Link>
  )),
  minor(textColumn('Shared', ({ sharedAt }) => <span className="soft">{when(sharedAt)}</span>)),
];

export function SharedTab(): ReactNode {
  return (
    <PagedTable
      label="Hands that you have shared"
      query={pagesQuery('handLinks', {})}
      columns={COLUMNS}
      keyOf={({ id }) => id}
      actions={(link) => (
        <DialogButton size="small" dialog={(close) => <LinkDialog link={link} onClose={close} />}>
          Copy or withdraw
        </DialogButton>
      )}
      empty={
        <Empty title="No shared hands">
          <p>Open one of your hands and press Share, for a link that replays it as you saw it.</p>
        </Empty>
      }
    />
  );
}
