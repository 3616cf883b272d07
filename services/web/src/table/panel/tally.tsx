import type { Table, TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { TallyTable } from '../../history/tally-table.js';
import { pagesQuery } from '../../state/queries.js';
import { PAGE } from '../../state/query-client.js';

export function Tally({ table, view }: { table: Table; view: TableView }): ReactNode {
  // The tally changes when a hand ends, when someone comes or goes, and with a rebuy between hands.
  const revision =
    view.result || view.street === 'waiting' ? view._seq : `${view.handNumber}.${view.seats.length}`;
  return (
    <TallyTable
      dense
      query={pagesQuery('tally', { id: table.id, invite: table.invite, limit: 100 }, [...PAGE, revision])}
    />
  );
}
