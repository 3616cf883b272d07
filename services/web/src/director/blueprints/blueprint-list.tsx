import type { Blueprint } from '@cardroom/client';
import type { ReactNode } from 'react';
import { counted } from '../../chips/amounts.js';
import { type Column, type DataTableProps, mainColumn } from '../../design/data-table.js';
import { Empty } from '../../design/page.js';
import { PagedTable } from '../../design/paged.js';
import { pagesQuery } from '../../state/queries.js';

const COLUMNS: Column<Blueprint>[] = [
  mainColumn('Blueprint', ({ name, tableConfigs }) => (
    <>
      <p className="clipped">{name}</p>
      <p className="soft clipped">{sizeWords(tableConfigs)}</p>
    </>
  )),
];

function sizeWords(tables: Blueprint['tableConfigs']): string {
  const seats = tables.reduce((sum, { seatCount }) => sum + seatCount, 0);
  return `${counted(tables.length, 'table')}, ${counted(seats, 'seat')}`;
}

export function BlueprintList(table: Pick<DataTableProps<Blueprint>, 'dense' | 'actions'>): ReactNode {
  return (
    <PagedTable
      {...table}
      query={pagesQuery('blueprints', {})}
      empty={
        <Empty title="No blueprints yet">
          <p>A blueprint is a venue’s tables, ready for any live event.</p>
        </Empty>
      }
      label="Blueprints"
      columns={COLUMNS}
      keyOf={({ id }) => id}
    />
  );
}
