import type { ReportDelivered, TableCount, TableReport } from '@cardroom/contracts/table';
import type { Ruling } from '../ruling.js';
import type { TableState } from '../state.js';

type News = Pick<
  TableReport,
  'tournamentId' | 'busts' | 'round' | 'arrived' | 'released' | 'stackCount' | 'level'
>;

export function tableCountOf({ positions, seats }: TableState): TableCount {
  return {
    button: positions.button,
    smallBlindSeat: positions.smallBlind,
    bigBlindSeat: positions.bigBlind,
    stacks: seats.map(({ playerId, stack }) => ({ playerId, stack })),
  };
}

export function fileReport(ruling: Ruling, news: News): void {
  const { table, moment } = ruling;
  ruling.log({
    $case: 'reportFiled',
    value: {
      ...news,
      tableId: '',
      number: table.tournament.reportsFiled + 1,
      atMs: moment.nowMs,
      handNumber: table.hand?.number ?? 0,
      count: tableCountOf(table),
    },
  });
}

/** The oldest report that the tournament has not acknowledged. It is sent until it is. */
export function dueReport(tableId: string, table: TableState): TableReport | undefined {
  const [report] = table.tournament.undelivered;
  return report && { ...report, tableId };
}

/** An answer that comes twice does nothing the second time. */
export function noteDelivery(ruling: Ruling, { number }: ReportDelivered): void {
  if (ruling.table.tournament.undelivered[0]?.number !== number) return;
  ruling.log({ $case: 'reportDelivered', value: { number } });
}
