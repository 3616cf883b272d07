import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import type { Overview } from '@cardroom/contracts/api';
import { identify } from '@cardroom/launcher';
import { withPostgres } from '../e2e/fixtures/stores.js';
import { cardroom, type Platform, scratch, startPlatform, until } from '../support/index.js';
import { story } from '../support/stories.js';

// One production room, which the steps take through three days of being switched off.
const step = story();
let platform: Platform;
beforeAll(async () => {
  // The jobs' hour must not strike during the tests.
  const hour = String((new Date().getHours() + 12) % 24);
  const env = { CARDROOM_BACKUP_PASSPHRASE: 'four words of mine', CARDROOM_UPKEEP_HOUR: hour };
  platform = await startPlatform({ production: true, env });
}, 600_000);
afterAll(() => platform.stop());

const sql = async (text: string) => (await withPostgres(platform, (postgres) => postgres.query(text))).rows;
const runs = () => sql('select job, outcome from gateway.upkeep_runs order by started_at');
const logFile = () => join(platform.data, 'logs/upkeep.log');
const overview = async (): Promise<Overview> =>
  JSON.parse((await platform.cli('admin', 'overview', '--json')).stdout);

step('a new room runs nothing, and nothing is late', async () => {
  expect(await overview()).toMatchObject({
    health: { state: 'ok' },
    disk: { freeBytes: expect.any(Number), storeBytes: expect.any(Number) },
    backup: { state: 'ok', lastSuccess: null },
    archive: { state: 'ok', lastSuccess: null },
  });
  expect([await runs(), existsSync(logFile())]).toEqual([[], false]);
});

step('after three days without them, the overview says that both are late and exits 1', async () => {
  // A run under way keeps the schedule from catching up meanwhile.
  await sql(`
    insert into gateway.upkeep_runs (id, job, started_at, alive_until)
      values (gen_random_uuid(), 'archive', now(), now() + interval '1 hour');
    update gateway.upkeep_jobs set since = now() - interval '73 hours'`);
  const { code, stdout } = await platform.cli('admin', 'overview');
  expect(stdout).toMatch(/^Backup +late +There has been no backup for 3 days.\n +Run "cardroom backup/m);
  expect(stdout).toMatch(/^Archive +late .*\n +Running since/m);
  expect(code).toBe(1);
});

/** The launcher's child that runs the archive. */
async function archivePid(): Promise<number> {
  const { launcherPid } = await platform.status();
  const find = () =>
    execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,pid=,args='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/ +/))
      .find(([parent, , ...args]) => Number(parent) === launcherPid && args.includes('archive'))?.[1];
  return Number(await until(find, { intervalMs: 100 }));
}

step('a start catches up at a low priority, and the job ends with the room', async () => {
  // Holds a job at its first record, while the table `held` has a row. A lock would not outlast the restart.
  await sql(`
    create table public.held as select 1 as one;
    create function public.hold() returns trigger language plpgsql as $$
      begin
        while exists (select from public.held) loop perform pg_sleep(0.05); end loop;
        return null;
      end $$;
    create trigger hold before insert on gateway.upkeep_runs for each row
      when (new.outcome is null) execute function public.hold();
    delete from gateway.upkeep_runs`);
  await platform.restart();
  const pid = await archivePid();
  await until(() => getPriority(pid) >= 10);
  expect(await platform.halt()).toBe(0);
  expect(identify(pid)).toBeUndefined();
  expect(readFileSync(logFile(), 'utf8')).toMatch(
    /cardroom archive --data .*The archive was stopped with the room/s,
  );
});

step('a job that is killed is recorded as failed, and the backup is taken all the same', async () => {
  await platform.restart();
  process.kill(await archivePid(), 'SIGKILL');
  // Its backend may be waiting in the trigger, and would store the record once let go.
  await sql(`select pg_terminate_backend(pid, 5000) from pg_stat_activity
    where state = 'active' and pid <> pg_backend_pid() and query like '%insert into%upkeep_runs%'`);
  await sql('delete from public.held');
  await until(() => readFileSync(logFile(), 'utf8').includes('The backup is done'), { intervalMs: 200 });
  expect(await overview()).toMatchObject({
    archive: { state: 'failed', lastFailure: { words: expect.stringContaining('SIGKILL') } },
    backup: { state: 'ok', lastSuccess: { words: expect.stringMatching(/\w/) } },
  });
  expect(platform.output()).toMatch(/upkeep +\| The archive failed .* It will be tried again/);
  expect(readdirSync(join(platform.data, 'backups'))).not.toEqual([]);
});

step('after a restart the failure is tried again, and the backup is not taken twice', async () => {
  await sql(`
    drop function public.hold cascade;
    update gateway.upkeep_runs set ended_at = ended_at - interval '16 minutes' where outcome = 'failed'`);
  await platform.restart();
  await until(() => readFileSync(logFile(), 'utf8').includes('The archive is done'), { intervalMs: 200 });
  expect((await overview()).archive).toMatchObject({ state: 'ok', lastFailure: expect.any(Object) });
  expect(await runs()).toEqual([
    { job: 'archive', outcome: 'failed' },
    { job: 'backup', outcome: 'succeeded' },
    { job: 'archive', outcome: 'succeeded' },
  ]);
});

step('an admin asks for a backup that is not due, and it is taken once', async () => {
  const asked = await fetch(`${platform.url}/api/v1/admin/backups`, {
    method: 'POST',
    headers: { authorization: `Bearer ${await platform.token('admin')}` },
  });
  expect(await asked.json()).toMatchObject({ requestedAt: expect.any(Number) });
  // A start looks for work at once, which spares the wait for the next minute's look.
  await platform.restart();
  await until(async () => (await overview()).backup.requestedAt === null, { intervalMs: 500 });
  expect((await runs()).filter(({ job }) => job === 'backup')).toEqual([
    { job: 'backup', outcome: 'succeeded' },
    { job: 'backup', outcome: 'succeeded' },
  ]);
});

step('the record is bounded, and keeps the last success through any run of failures', async () => {
  await sql(`
    insert into gateway.upkeep_runs
    select gen_random_uuid(), 'backup', now(), now(), now(), 'failed', 'No.' from generate_series(1, 50)`);
  expect((await platform.cli('backup', join(logFile(), 'under-a-file'))).code).toBe(1);
  expect((await overview()).backup).toMatchObject({
    state: 'failed',
    lastSuccess: expect.any(Object),
    lastFailure: { words: expect.stringContaining('upkeep.log') },
  });
  expect((await runs()).filter(({ job }) => job === 'backup')).toHaveLength(32);
});

test.each([
  ['CARDROOM_UPKEEP_HOUR', 'four'],
  ['CARDROOM_LOG_SHARDS', '3'],
])('%s=%s is refused before anything starts', async (name, value) => {
  const { folder, reaper } = scratch();
  const { code, stderr } = await cardroom(['start', '--port', '0', '--data', folder], { [name]: value });
  expect([code, stderr, existsSync(join(folder, 'nats'))]).toEqual([
    1,
    expect.stringContaining(`${name} must`),
    false,
  ]);
  await reaper.reap();
});
