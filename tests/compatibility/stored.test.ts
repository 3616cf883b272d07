import { eventually } from '../e2e/fixtures/eventually.js';
import { FREE_CHIPS, sum } from '../e2e/fixtures/room.js';
import { withPostgres } from '../e2e/fixtures/stores.js';
import { type Platform, startPlatform, until } from '../support/index.js';
import { testOnce } from '../support/stories.js';
import { releases } from './releases.js';
import { type Company, dismiss, gather } from './stored/company.js';
import { finishSavedHand, type SavedHand } from './stored/engine.js';
import { asJson, expectFacts } from './stored/expect-facts.js';
import type { Facts } from './stored/facts.js';
import { finishPlay } from './stored/finish-play.js';
import { loadBothWays } from './stored/replicas.js';

// A release's tests share its room.
describe.each(releases())('what %s stored', (version, release) => {
  const { games, snapshots, history, underWay, ending } = release.read<Facts>('facts');
  let platform: Platform;
  let company: Company;

  beforeAll(async () => {
    platform = await startPlatform({ backup: release.backup, move: true });
    company = await gather(platform, 'login');
  }, 330_000);
  afterAll(async () => {
    dismiss(company);
    await platform?.stop();
  });

  async function expectBalancedBooks(since: 'checkpoint' | 'start'): Promise<void> {
    expect(await company.admin.api.reconciliation({ since })).toMatchObject({
      balanced: true,
      differences: [],
    });
  }

  const snapshotChecks = snapshots.map((stored) =>
    testOnce(
      `the ${stored.log} snapshot is read unless its version is old, and agrees with the log`,
      async () => {
        const { asHosted, fromLog, stateVersion } = await loadBothWays(platform, release, stored);
        expect(asHosted.savedVersion === stored.version).toBe(stateVersion === stored.stateVersion);
        expect(asHosted.head.version).toBeGreaterThan(stored.version);
        expect(fromLog.savedVersion).toBe(0);
        // If these differ, the state has changed its shape or meaning: raise its version.
        expect(asJson(asHosted.state)).toEqual(asJson(fromLog.state));
      },
    ),
  );

  test('accounts, transfers, hand histories and proofs are as they were', () =>
    expectFacts(company, history));

  if (version === '0.1.0')
    test('its open door is a stored setting, which no default of a new room overrules', async () => {
      // The release's room is a demo, whose defaults are open too. Only a row from the migration is older than those.
      const { rows } = await withPostgres(platform, (postgres) =>
        postgres.query(`select name, value from gateway.room_settings
        where xmin = (select xmin from gateway.kysely_migration where name = '009-room') order by name`),
      );
      expect(rows).toEqual([
        { name: 'guests', value: true },
        { name: 'signUp', value: 'open' },
      ]);
    });

  const checkGamesUnderWay = testOnce(
    'the games under way have the same cards, stacks and stakes',
    async () => {
      await expectFacts(company, underWay);
      await expectBalancedBooks('checkpoint');
    },
  );

  test('the wallet, set to read every log from its start, pays nothing twice', async () => {
    const rowsOf = async (query: string) =>
      (await withPostgres(platform, (postgres) => postgres.query(query))).rows;
    const before = await rowsOf('select sum(sequence) as read from wallet.log_positions');
    await rowsOf('update wallet.log_positions set sequence = 0');
    await until(async () => {
      const [{ read }] = await rowsOf('select sum(sequence) as read from wallet.log_positions');
      return Number(read) >= Number(before[0].read);
    });
    expect(await rowsOf('select id from wallet.unpaid')).toEqual([]);
    await expectBalancedBooks('start');
  });

  const playToTheEnd = testOnce('play ends as it did in the release, and the books balance', async () => {
    // These look at what the play is about to change.
    for (const check of [...snapshotChecks, checkGamesUnderWay]) await check();
    await finishPlay(company, games);
    await eventually(() => expectFacts(company, ending));

    const { items } = await company.Cy.api.standings({ id: games.tournament });
    const [buyIn, fee] = [100, 10];
    expect(items.reduce((total, { prize }) => total + prize, 0)).toBe(3 * buyIn);
    for (const player of [company.Cy, company.Di, company.Ed])
      await player.comesToHave(FREE_CHIPS - buyIn - fee + items.find(({ id }) => id === player.id)!.prize);
    await expectBalancedBooks('start');
  });

  test('staff find its hands, and a player who has left its private table reads a tally that sums to zero', async () => {
    await playToTheEnd();
    const { admin, Bob } = company;
    const id = games.table;
    const [, number] = /Hand #(\d+)/.exec(await Bob.api.exportHand({ id, handNumber: 1, format: 'stars' }))!;
    expect((await admin.api.findHands({ number })).items).toMatchObject([
      { tableId: id, tableName: 'Mixed', handNumber: 1 },
    ]);
    expect(
      (await admin.api.accountHands({ id: company.Cy.id, tournamentId: games.tournament })).items,
    ).not.toEqual([]);
    const { items, rake } = await Bob.api.tally({ id });
    expect(rake).toBeGreaterThan(0);
    expect(sum(items.map(({ net }) => net)) + rake).toBe(0);
  });

  test("each player's statement is in words, and its rounds and results add up", async () => {
    await playToTheEnd();
    const descriptions: string[] = [];
    for (const { api } of Object.values(company).filter((each) => each !== company.admin)) {
      const lines = (await api.activity({ limit: 100 })).items.toReversed();
      const steps = lines.map(({ balance }, index) => balance - (lines[index - 1]?.balance ?? 0));
      expect(lines.map(({ amount }) => amount)).toEqual(steps);
      const rounds = lines.filter(({ kind }) => kind === 'round');
      expect(rounds).toHaveLength((await api.myRounds()).items.length);
      descriptions.push(...lines.map(({ description }) => description));

      const { points } = await api.timeline();
      expect(sum(points.map(({ net }) => net))).toBe((await api.results({ since: 0 })).net);
    }
    for (const words of [
      /^Buy-in at (?!a table)/,
      /^Prize in (?!a tournament)/,
      /^Roulette, spin \d+.* · /,
      /^HedgeEm, .* · /,
    ])
      expect(descriptions).toContainEqual(expect.stringMatching(words));
  });

  test("its spins and games are in the casino's history, whose nets are all that their players won", async () => {
    await playToTheEnd();
    for (const player of [company.Flo, company.Gus]) {
      const { items } = await player.api.myRounds({ limit: 100 });
      expect(items).not.toEqual([]);
      expect(items.filter(({ outcome, proofPath }) => !outcome || !proofPath)).toEqual([]);
      await player.comesToHave(items.reduce((sum, { net }) => sum + net!, FREE_CHIPS));
    }
  });

  test('every projection can be made again from its log', async () => {
    await playToTheEnd();
    await company.admin.api.rebuild();
    await expectFacts(company, [...history, ...ending]);
    expect((await company.admin.api.parkedCommits()).items).toEqual([]);
  });

  test("PokerEngine's snapshot is restored, and its hand ends the same way", () => {
    const saved = release.read<SavedHand>('engine');
    expect(asJson(finishSavedHand(saved.snapshot))).toMatchObject(saved.ending);
  });
});
