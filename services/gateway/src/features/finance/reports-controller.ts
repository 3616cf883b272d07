import {
  type Page,
  type ReportName,
  type ReportRow,
  ReportScope,
  type Route as RouteSpec,
  routes,
} from '@cardroom/contracts/api';
import { REPORT_PAGE_MAX, reportCall } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { RateLimits } from '../../base/rate-limits.js';
import { valueOf } from '../../base/refusal.js';
import { PlayerNames } from '../../members/accounts/player-names.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { noSuchField } from '../../transport/fields/strays.js';
import { csvOf } from '../../transport/http/csv.js';
import { Exports } from '../../transport/http/downloads.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { columnsOf } from './report-columns.js';

const PATIENCE = { retryForMs: 5000, timeoutMs: 60_000 };

/**
 * Refuses a filter that the report's paged route does not take. Ignoring it would give another file than the one
 * asked for.
 */
function refuseUnknownFilters(report: ReportName, scope: ReportScope): void {
  const path = report === 'statement' ? routes.accountStatement.path : `/finance/${report}`;
  const { params, query } = Object.values<RouteSpec>(routes).find((route) => route.path === path) ?? {};
  const known = Object.keys({ ...params?.shape, ...query?.shape }).filter(
    (name) => name in ReportScope.shape,
  );
  const name = Object.keys(scope).find((each) => !known.includes(each));
  if (name !== undefined) throw noSuchField({ parent: [], name, known, absent: known });
}

@Controller()
export class ReportsController {
  constructor(
    private readonly bus: Bus,
    private readonly names: PlayerNames,
    private readonly limits: RateLimits,
    private readonly exports: Exports,
    private readonly settings: RoomSettings,
  ) {}

  @Route('exportReport')
  exportReport(@Ask() { params: { report }, query, bearer }: Asked<'exportReport'>): Promise<StreamableFile> {
    refuseUnknownFilters(report, query);
    const pageAt = async (cursor?: string): Promise<Page<ReportRow<ReportName>>> => {
      const request = { report, ...query, cursor, limit: REPORT_PAGE_MAX, isOldestFirst: true };
      const { items, nextCursor } = valueOf(await this.bus.call(reportCall(), request, PATIENCE));
      return { items: await this.names.addTo(items), nextCursor };
    };
    const name = [report, query.account, query.from, query.to ?? query.at].filter(Boolean).join('_');
    return this.exports.start(bearer.player.id, async () => {
      await this.limits.spend('export', bearer.player.id);
      const text = csvOf(columnsOf(report, this.settings.current.timeZone), await pageAt(), pageAt);
      return { fileName: `${name.replace(/[^\w-]/g, '-')}.csv`, mediaType: 'text/csv', text };
    });
  }
}
