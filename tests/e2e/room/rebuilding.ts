import { until } from '../../support/index.js';
import type { Guest, Room } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';

const SCHEMAS = ['tables', 'seating', 'casino'];

export function rebuilding(room: Room): void {
  const query = (text: string) => withPostgres(room.platform, (postgres) => postgres.query(text));

  /** Without the SDK, which would hide a refusal by asking again. */
  async function get(asker: Guest, path: string) {
    const headers = { authorization: `Bearer ${asker.session.get()!.token}` };
    const response = await fetch(`${room.platform.url}/api/v1${path}`, { headers });
    return { path, status: response.status, body: await response.text() };
  }

  test('a rebuild that is stuck half way refuses every read for now, and then gives the same answers', async () => {
    const [game, admin] = await Promise.all([room.game([500, 500]), room.staff('admin')]);
    const { id, host } = game;
    await game.deal();
    await game.finish();
    await host.hedgeEm.deal();
    const tournament = await admin.api.createTournament({ name: 'Rebuilt', mode: 'live' });
    const own = [
      '/me/results?since=0',
      '/hands',
      '/hands/export?format=json',
      `/tables/${id}/tally`,
      `/tables/${id}/hands/1`,
      `/tables/${id}/hands/1/proof`,
      `/tables/${id}/hands/1/export?format=json`,
      '/hedgeem/games',
      '/roulette/tables',
      '/me/tournaments',
    ];
    const admins = [
      '/tournaments',
      `/tournaments/${tournament.id}/audit`,
      `/admin/tables/${id}/hands/1`,
      `/admin/leads?until=${Date.now()}`,
    ];
    const readAll = () =>
      Promise.all([...own.map((path) => get(host, path)), ...admins.map((path) => get(admin, path))]);
    // A projection that lags on a busy machine says to ask again.
    const before = await until(async () => {
      const answers = await readAll();
      return answers.every(({ status }) => status !== 503) && answers;
    });
    expect(before.filter(({ status }) => status !== 200)).toEqual([]);

    // A position can go back to 0 and no further, as if the service had died there.
    await query(
      `create function public.stall() returns trigger language plpgsql as 'begin return null; end'`,
    );
    for (const schema of SCHEMAS)
      await query(`create trigger stall before update on ${schema}.positions for each row
        when (new.sequence > 0) execute function public.stall()`);
    const rebuilt = room.platform.cli('rebuild');
    try {
      for (const schema of SCHEMAS)
        await until(
          async () => !(await query(`select from ${schema}.positions where sequence > 0`)).rowCount,
        );
      const refusal = { status: 503, body: expect.stringMatching(/UNAVAILABLE.*retryAfterMs/) };
      expect(await readAll()).toEqual(before.map(({ path }) => ({ path, ...refusal })));
      const { positions } = await admin.api.rebuildProgress();
      expect(positions.some(({ position, head }) => position === 0 && head > 0)).toBe(true);
    } finally {
      await query('drop function public.stall cascade');
    }
    expect(await rebuilt).toMatchObject({ code: 0 });
    expect(await readAll()).toEqual(before);
  });

  test('a reconciliation from the start says how far it has come, until it ends', async () => {
    const { api } = await room.staff('finance');
    await withPostgres(room.platform, async (postgres) => {
      await postgres.query('begin; lock wallet.checkpoint');
      const books = api.reconciliation();
      const { read, total } = await until(async () => (await api.reconciliationProgress()).commits);
      expect(total).toBeGreaterThan(read);
      await postgres.query('commit');
      await books;
    });
    await until(async () => (await api.reconciliationProgress()).commits === null);
  });

  test('a read that a rebuild overtakes is refused', async () => {
    const player = await room.guest();
    // The lock stops the projection too, and no read begins until that has caught up with other tests' play.
    await player.api.hands();
    await withPostgres(room.platform, async (postgres) => {
      await postgres.query('begin; lock tables.tallies, tables.hand_players');
      const answer = get(player, '/hands');
      const waiting = `select from pg_locks where not granted and mode = 'AccessShareLock'
        and relation = 'tables.hand_players'::regclass`;
      await until(async () => (await postgres.query(waiting)).rowCount);
      await postgres.query('update tables.positions set resets = resets + 1; commit');
      expect(await answer).toMatchObject({ status: 503 });
    });
    await until(async () => (await get(player, '/hands')).status === 200);
  });
}
