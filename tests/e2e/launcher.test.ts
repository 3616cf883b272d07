import { spawn } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { CardroomClient } from '@cardroom/client';
import { freePort, identify } from '@cardroom/launcher';
import pg from 'pg';
import { cardroom, type Platform, scratch, startPlatform, until } from '../support/index.js';

const ADA = { name: 'Ada', password: 'correct horse' };

describe('a running platform', () => {
  let platform: Platform;
  let adaToken: string;
  let isStopped = false;

  async function call(path: string, token?: string, body?: object) {
    const response = await fetch(`${platform.url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: (await response.json()) as Record<string, unknown> };
  }

  async function query(text: string, login: 'postgresUrl' | 'financeUrl' = 'postgresUrl') {
    const client = new pg.Client({ connectionString: (await platform.status())[login] });
    await client.connect();
    try {
      return await client.query(text);
    } finally {
      await client.end();
    }
  }

  const pids = async () => (await platform.status()).processes.map(({ pid }) => pid);
  const alive = (all: number[]) => all.filter((pid) => identify(pid));
  const hasChips = async () => (await call('/wallet', adaToken)).body.available === 10_000;

  beforeAll(async () => {
    platform = await startPlatform({ publicUrl: 'https://poker.example/' });
    adaToken = (await call('/auth/register', undefined, ADA)).body.token as string;
  });
  beforeEach(async () => {
    if (isStopped) await platform.restart();
    isStopped = false;
  });
  // No secret has been printed, whatever the tests did.
  afterAll(() => {
    const secrets: string[] = Object.values(
      JSON.parse(readFileSync(join(platform.data, 'secrets.json'), 'utf8')),
    );
    expect(secrets).toHaveLength(7);
    expect(secrets.filter((secret) => platform.output().includes(secret.slice(-20)))).toEqual([]);
  });
  afterAll(() => platform.stop());

  test('status names each process, and servers that can be used as they are', async () => {
    const status = JSON.parse((await platform.cli('status', '--json')).stdout);
    expect(status).toMatchObject({
      url: platform.url,
      natsUrl: expect.stringMatching(/^nats:\/\/operator:.+@127\.0\.0\.1:\d+$/),
      redisUrl: expect.stringMatching(/^redis:\/\/:.+@127\.0\.0\.1:\d+$/),
    });
    const processes: { name: string; pid: number }[] = status.processes;
    expect(processes.map(({ name }) => name).sort()).toEqual([
      'casino',
      'gateway',
      'nats',
      'postgres',
      'redis',
      'seating',
      'table',
      'wallet',
    ]);
    expect(alive(processes.map(({ pid }) => pid))).toHaveLength(8);
    expect((await query('select sum(balance)::int as sum from finance.trial_balance')).rows).toEqual([
      { sum: 0 },
    ]);
  });

  test("finance's login reads the books, and can become nobody who writes them", async () => {
    const books = 'select * from finance.trial_balance order by account';
    await until(hasChips);
    expect((await query(books, 'financeUrl')).rows).toEqual((await query(books)).rows);
    for (const text of ['reset role; delete from wallet.entries', 'set role cardroom_wallet'])
      await expect(query(text, 'financeUrl')).rejects.toThrow('permission denied');
  });

  test('a second start is refused in one line, and disturbs nothing', async () => {
    const before = await pids();
    const { code, stderr } = await platform.cli('start', '--port', '0');
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringMatching(/^error: Cardroom is already running.*\n$/),
    });
    expect(alive(await pids())).toEqual(before);
  });

  test.each([
    ['player', 403],
    ['finance', 200],
    ['admin', 200],
  ] as const)('the books answer the %s role with %i', async (role, status) => {
    const printed = await platform.cli('token', '--role', role);
    expect(printed.code).toBe(0);
    expect((await call('/finance/reconciliation', printed.stdout.trim())).status).toBe(status);
  });

  test('rebuild names what it rebuilt', async () => {
    expect(await platform.cli('rebuild')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Rebuilt: \w/),
    });
  });

  test.each(['wallet', 'gateway', 'postgres', 'nats', 'redis'])(
    '%s comes back on its port when it is killed',
    async (name) => {
      const find = async () => (await platform.status()).processes.find((each) => each.name === name)!;
      const before = await find();
      await platform.kill(name);
      await platform.ready();
      await until(hasChips);
      const after = await find();
      expect(after).toMatchObject({ running: true, port: before.port });
      expect(after.pid).not.toBe(before.pid);
    },
  );

  test('Ctrl-C leaves no process, and the next start has the accounts and balances', async () => {
    const before = await pids();
    expect(await platform.halt('SIGINT')).toBe(0);
    expect(alive(before)).toEqual([]);
    expect(await platform.cli('status')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('not running'),
    });

    await platform.restart();
    expect((await call('/auth/login', undefined, ADA)).status).toBe(200);
    expect(await hasChips()).toBe(true);
  });

  test('a killed launcher leaves no process, and does not block the next start', async () => {
    const before = await pids();
    await platform.halt('SIGKILL');
    await until(() => alive(before).length === 0);

    await platform.restart();
    expect(await hasChips()).toBe(true);
  });

  test("after a power cut it starts, though another program has Postgres's old pid", async () => {
    const lockFile = join(platform.data, 'postgres/data/postmaster.pid');
    const lock = readFileSync(lockFile, 'utf8');
    const { uid, gid } = statSync(lockFile);
    await platform.halt();
    // Postgres disregards a process of another user's.
    const other = spawn('sleep', ['300'], { uid, gid, cwd: '/' });
    try {
      writeFileSync(lockFile, lock.replace(/^\d+/, String(other.pid)));
      await platform.restart();
    } finally {
      other.kill();
    }
    expect(await hasChips()).toBe(true);
  });

  test("the first admin's link has the room's public address", async () => {
    const link = /^ {2}https:\/\/poker\.example\/setup#\S+$/m;
    expect(platform.output()).toMatch(link);
    expect((await platform.cli('admin', 'first-link')).stdout).toMatch(link);
  });

  test("single sign-on and the API's documents have that address too, and take no other", async () => {
    const admin = new CardroomClient({ url: platform.url });
    const provider = {
      isOn: false,
      issuer: 'https://id.example',
      clientId: 'a',
      clientSecret: 'b',
      label: 'ID',
    };
    try {
      await admin.useToken(await platform.token('admin'));
      expect(await admin.api.setSso(provider)).toMatchObject({ redirectUri: 'https://poker.example/sso' });
      await query(`update gateway.sso_provider set public_url = 'https://former.example'`);
      expect(await admin.api.ssoSettings()).toMatchObject({ redirectUri: 'https://poker.example/sso' });
      await expect(
        admin.api.setSso({ ...provider, publicUrl: 'https://other.example' }),
      ).rejects.toMatchObject({
        field: 'publicUrl',
      });
    } finally {
      admin.close();
    }
    expect(JSON.stringify((await call('/openapi.json')).body.servers)).toContain('https://poker.example');
  });

  test('reconcile exits 0 while the books balance, and 1 with the difference', async () => {
    expect(await platform.cli('reconcile')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('The books balance'),
    });
    const add = (chips: number) =>
      query(`set session_replication_role = replica;
      update wallet.accounts set balance = balance + ${chips} where name like 'player:%'`);
    await until(hasChips);
    await add(1);
    const { code, stdout } = await platform.cli('reconcile', '--json').finally(() => add(-1));
    expect(code).toBe(1);
    expect(JSON.parse(stdout).differences).not.toEqual([]);
  });

  test('stop returns when every process has gone', async () => {
    const before = [...(await pids()), (await platform.status()).launcherPid];
    isStopped = true;
    expect((await platform.cli('stop')).code).toBe(0);
    expect(alive(before)).toEqual([]);
  });
});

describe('a start that cannot work says why in one line', () => {
  async function refusal(args: string[], env?: NodeJS.ProcessEnv) {
    const { folder, reaper } = scratch();
    try {
      const { code, stderr } = await cardroom(['start', '--no-bots', '--data', folder, ...args], env);
      expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/^error: .*\n$/) });
      return stderr;
    } finally {
      await reaper.reap();
    }
  }

  test('a taken port', async () => {
    const squatter = createServer();
    await new Promise<void>((resolve) => squatter.listen(0, '127.0.0.1', resolve));
    const { port } = squatter.address() as AddressInfo;
    try {
      expect(await refusal(['--port', String(port)])).toContain(`Port ${port} is already in use`);
    } finally {
      squatter.close();
    }
  });

  test('a port that is no port', async () => {
    expect(await refusal(['--port', '70000'])).toContain('from 0 to 65535');
  });

  test("a server that does not answer, without its URL's password", async () => {
    const host = `127.0.0.1:${await freePort()}`;
    const line = await refusal(['--port', '0'], {
      CARDROOM_POSTGRES_URL: `postgres://me:hunter2@${host}/room`,
    });
    expect(line).toContain(`Postgres does not answer at ${host}`);
    expect(line).not.toContain('hunter2');
  });

  test("a service's bad setting", async () => {
    expect(await refusal(['--port', '0'], { CARDROOM_LEASE_MS: 'soon' })).toContain(
      'CARDROOM_LEASE_MS must be a number',
    );
  });
});
