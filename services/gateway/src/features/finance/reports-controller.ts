import { Readable } from 'node:stream';
import {
  type AccountBalance,
  type AnswerOf,
  type Page,
  type ReportName,
  type ReportRow,
  ReportScope,
  type Route as RouteSpec,
  routes,
} from '@cardroom/contracts/api';
import { financeCalls, REPORT_PAGE_MAX, reportCall, type ReportRequest } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Controller, StreamableFile } from '@nestjs/common';
import { RateLimits } from '../../base/rate-limits.js';
import { valueOf } from '../../base/refusal.js';
import { PlayerNames } from '../../members/accounts/player-names.js';
import { noSuchField } from '../../transport/fields/strays.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { csvOf } from './csv.js';

const PATIENCE = { retryForMs: 5000, timeoutMs: 60_000 };

/** An export takes what its report's paged route takes. Anything else would give a file that is not the one asked for. */
function mustNarrow(report: ReportName, scope: ReportScope): void {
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
  ) {}

  @Route('trialBalance')
  trialBalance(@Ask() { query }: Asked<'trialBalance'>): Promise<AnswerOf<'trialBalance'>> {
    return this.page({ report: 'trial-balance', ...query });
  }

  @Route('journal')
  journal(@Ask() { query }: Asked<'journal'>): Promise<AnswerOf<'journal'>> {
    return this.page({ report: 'journal', ...query });
  }

  @Route('postings')
  postings(@Ask() { query }: Asked<'postings'>): Promise<AnswerOf<'postings'>> {
    return this.page({ report: 'postings', ...query });
  }

  @Route('movements')
  movements(@Ask() { query }: Asked<'movements'>): Promise<AnswerOf<'movements'>> {
    return this.page({ report: 'movements', ...query });
  }

  @Route('transferTotals')
  transferTotals(@Ask() { query }: Asked<'transferTotals'>): Promise<AnswerOf<'transferTotals'>> {
    return this.page({ report: 'transfer-totals', ...query });
  }

  @Route('owed')
  owed(@Ask() { query }: Asked<'owed'>): Promise<AnswerOf<'owed'>> {
    return this.page({ report: 'owed', ...query });
  }

  @Route('rake')
  rake(@Ask() { query }: Asked<'rake'>): Promise<AnswerOf<'rake'>> {
    return this.page({ report: 'rake', ...query });
  }

  @Route('houseResults')
  houseResults(@Ask() { query }: Asked<'houseResults'>): Promise<AnswerOf<'houseResults'>> {
    return this.page({ report: 'house-results', ...query });
  }

  @Route('openHolds')
  openHolds(@Ask() { query }: Asked<'openHolds'>): Promise<AnswerOf<'openHolds'>> {
    return this.page({ report: 'open-holds', ...query });
  }

  @Route('unpaidPayments')
  unpaidPayments(@Ask() { query }: Asked<'unpaidPayments'>): Promise<AnswerOf<'unpaidPayments'>> {
    return this.page({ report: 'unpaid-payments', ...query });
  }

  @Route('reconciliations')
  reconciliations(@Ask() { query }: Asked<'reconciliations'>): Promise<AnswerOf<'reconciliations'>> {
    return this.page({ report: 'reconciliations', ...query });
  }

  @Route('accountStatement')
  accountStatement(
    @Ask() { params, query }: Asked<'accountStatement'>,
  ): Promise<AnswerOf<'accountStatement'>> {
    return this.page({ report: 'statement', ...params, ...query });
  }

  @Route('accountBalance')
  async accountBalance(@Ask() { params, query }: Asked<'accountBalance'>): Promise<AccountBalance> {
    const balance = valueOf(await this.bus.call(financeCalls.balance, { ...params, ...query }));
    const [named = balance] = await this.names.addTo([balance]);
    return named;
  }

  @Route('exportReport')
  async exportReport(
    @Ask() { params: { report }, query, bearer }: Asked<'exportReport'>,
  ): Promise<StreamableFile> {
    mustNarrow(report, query);
    await this.limits.spend('export', bearer.player.id);
    const pageAt = (cursor?: string): Promise<Page<ReportRow<ReportName>>> =>
      this.page({ report, ...query, cursor, limit: REPORT_PAGE_MAX, isOldestFirst: true });
    // Fetched before the answer begins, while a failure can still be a problem document.
    const first = await pageAt();
    const name = [report, query.account, query.from, query.to ?? query.at].filter(Boolean).join('_');
    return new StreamableFile(Readable.from(csvOf(report, first, pageAt), { objectMode: false }), {
      type: 'text/csv; charset=utf-8',
      disposition: `attachment; filename="${name.replace(/[^\w-]/g, '-')}.csv"`,
    });
  }

  private async page<Name extends ReportName>(request: ReportRequest<Name>): Promise<Page<ReportRow<Name>>> {
    const { items, nextCursor } = valueOf(await this.bus.call(reportCall<Name>(), request, PATIENCE));
    return { items: await this.names.addTo(items), nextCursor };
  }
}
