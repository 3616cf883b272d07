import { everyItem } from '@cardroom/client';
import { API_PREFIX, REPORT_ROWS, routes } from '@cardroom/contracts/api';
import Papa from 'papaparse';
import { until } from '../../support/index.js';
import { testOnce } from '../../support/stories.js';
import type { Site } from '../fixtures/site.js';
import { clerkOf, financeToken, tamper } from '../fixtures/trading-day.js';

export function financeRest(site: Site, metrics: { port: number }): void {
  async function ask(path: string, token?: string, method = 'GET') {
    const headers = { authorization: `Bearer ${token ?? (await financeToken(site))}` };
    return fetch(`${site.platform.url}${API_PREFIX}${path}`, { method, headers });
  }

  async function csvAt(path: string) {
    const response = await ask(path);
    expect([path, response.status]).toEqual([path, 200]);
    const { data, errors } = Papa.parse<Record<string, string>>(await response.text(), {
      header: true,
      skipEmptyLines: true,
      delimiter: ',',
    });
    expect(errors).toEqual([]);
    return data;
  }

  test('are all closed to a player', async () => {
    const { token } = (await site.guest()).session.get()!;
    const statuses = new Set<number>();
    for (const { path, method } of Object.values(routes).filter(({ path }) => path.startsWith('/finance')))
      statuses.add((await ask(path.replace(/:\w+/, '1'), token, method)).status);
    expect([...statuses]).toEqual([403]);
  });

  const fillSeveralPages = testOnce(
    'stream a file of several pages, which has every entry once and keeps text as text',
    async () => {
      const [clerk, player] = [await clerkOf(site), await site.guest('=1+1')];
      const playerId = player.session.get()!.player.id;
      const reasons = ['=HYPERLINK("x")', '+1', '-1', '@a', '＝1', 'Zoë said "no, thanks"'];
      await Promise.all(
        Array.from({ length: 260 }, (_, index) =>
          clerk.api.deposit({
            playerId,
            amount: 1,
            reference: `batch ${index}`,
            reason: reasons[index] ?? 'Bought',
          }),
        ),
      );

      const journal = [];
      for await (const entry of everyItem((cursor) => clerk.api.journal({ cursor, limit: 100 })))
        journal.push(entry);
      const file = await csvAt('/finance/journal/export');
      expect(file.length).toBeGreaterThan(500);
      expect(file.map(({ position, at, account, amount }) => [position, at, account, amount])).toEqual(
        journal.map(({ position, at, account, amount }) => [
          `${position}`,
          new Date(at).toISOString(),
          account,
          `${amount}`,
        ]),
      );
      expect(
        reasons.map((_, index) => file.findLast(({ reference }) => reference === `batch ${index}`)),
      ).toMatchObject(
        [`'=HYPERLINK("x")`, "'+1", "'-1", "'@a", "'＝1", 'Zoë said "no, thanks"'].map((reason) => ({
          reason,
          name: "'=1+1",
        })),
      );

      const response = await ask(`/finance/statement/export?account=player:${playerId}&from=2024-01-01`);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'transfer-encoding': 'chunked',
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': `attachment; filename="statement_player-${playerId}_2024-01-01.csv"`,
      });
      expect(Buffer.from(await response.arrayBuffer()).toString()).toMatch(/^\uFEFFposition,at,kind,/);
      for (const report of Object.keys(REPORT_ROWS))
        if (report !== 'statement') await csvAt(`/finance/${report}/export`);
    },
  );

  test('keep a reference that looks like a number as text', async () => {
    const [clerk, player] = [await clerkOf(site), await site.guest()];
    const references = ['000123', '12345678901234567890', '2291', '-5', "'0042"];
    const { upTo } = await clerk.api.ledgerSpan();
    for (const reference of references)
      await clerk.api.deposit({
        playerId: player.session.get()!.player.id,
        amount: 5,
        reference,
        reason: '1/2',
      });

    const lines = (await clerk.api.exportReport({ report: 'postings' })).split('\r\n');
    const text = lines.filter((line, at) => at === 0 || parseInt(line) > upTo).join('\r\n');
    expect(
      Papa.parse<{ reference: string }>(text, { header: true })
        .data.map((row) => row.reference)
        .reverse(),
    ).toEqual(["'000123", "'12345678901234567890", '2291', "'-5", "''0042"]);
  });

  test('break off a file that cannot be finished, so that it is not taken for whole', async () => {
    await fillSeveralPages();
    const dateLast = (time: string) =>
      tamper(
        site,
        `update wallet.transfers set posted_at = ${time} where position = (select max(position) from wallet.transfers)`,
      );
    await dateLast(`'infinity'`);
    try {
      const response = await ask('/finance/journal/export');
      expect(response.status).toBe(200);
      await expect(response.text()).rejects.toThrow('terminated');
    } finally {
      await dateLast('now()');
    }
  });

  test('make a posting once under its key, and name what is wrong with a request', async () => {
    const [{ api }, player] = [await clerkOf(site), await site.guest()];
    const posting = {
      playerId: player.session.get()!.player.id,
      amount: 7,
      reference: 'once',
      reason: 'Redeemed',
    };
    const withdraw = () => api.withdraw(posting, { idempotencyKey: 'once' });
    expect(await withdraw()).toEqual(await withdraw());
    expect((await player.api.wallet()).available).toBe(9993);

    await expect(api.deposit({ ...posting, playerId: 'nobody' })).rejects.toMatchObject({
      status: 404,
      field: 'playerId',
    });
    for (const [path, field] of Object.entries({
      '/finance/statement/export': 'account',
      '/finance/everything/export': 'report',
      '/finance/rake?from=yesterday': 'from',
      '/finance/rake/export?from=2024-02-02&to=2024-02-01': 'to',
      '/finance/journal?cursor=x': 'cursor',
      '/finance/accounts/nobody/balance': 'account',
      '/finance/transfers/1e30': 'position',
    }))
      expect(await (await ask(path)).json()).toMatchObject({ status: 400, code: 'INVALID_INPUT', field });
  });

  test('show a difference in the metrics without being asked, until it is put right', async () => {
    const gauge = async (name: string) => {
      const text = await (await fetch(`http://127.0.0.1:${metrics.port}/metrics`)).text();
      return Number(new RegExp(`^cardroom_reconciliation_${name}(?:{.*})? (\\S+)`, 'm').exec(text)?.[1]);
    };
    const player = await site.guest();
    const account = `held:${player.session.get()!.player.id}`;
    const plantedAt = Date.now() / 1000;
    await tamper(site, `insert into wallet.holds values ('planted', '${account.slice(5)}', 9, 'dice', 0, 1)`);
    await until(async () => (await gauge('differences')) === 2);
    expect(await gauge('finished_seconds')).toBeGreaterThan(plantedAt);
    expect(await gauge('duration_seconds')).toBeGreaterThan(0);
    expect(await site.platform.cli('reconcile')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`STUCK_HOLD  ${account}  9`),
    });
    expect((await (await clerkOf(site)).api.lastReconciliation()).differences).toContainEqual(
      expect.objectContaining({
        message: `${player.session.get()!.player.name}'s account of held stakes has 0 where its open holds sum to 9.`,
      }),
    );

    await tamper(site, `delete from wallet.holds where id = 'planted'`);
    await until(async () => (await gauge('differences')) === 0);
  });
}
