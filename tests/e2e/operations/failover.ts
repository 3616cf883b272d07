import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../support/index.js';
import { FREE_CHIPS, type Room } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';

export function failover(room: Room): void {
  const processOf = async (name: string) =>
    (await room.platform.status()).processes.find((each) => each.name === name)!;
  const walletIs = (state: string) =>
    until(
      async () => {
        const { checks } = (await (await fetch(`${room.platform.url}/health`)).json()) as {
          checks: Record<string, string>;
        };
        return checks.wallet === state;
      },
      { intervalMs: 200 },
    );

  /** A backend that freezes inside a transaction keeps its locks, which after a real failover it would not. */
  async function freezeIdleBackends(): Promise<number[] | undefined> {
    const server = (await processOf('postgres')).pid;
    const ours = execFileSync('pgrep', ['-P', String(server)], { encoding: 'utf8' })
      .split('\n')
      .map(Number);
    return withPostgres(room.platform, async (postgres) => {
      const backends = async () =>
        (await postgres.query(`select pid, state from pg_stat_activity where usename = 'cardroom_wallet'`))
          .rows;
      const pids = (await backends()).map(({ pid }) => pid).filter((pid) => ours.includes(pid));
      for (const pid of pids) process.kill(pid, 'SIGSTOP');
      if (pids.length > 0 && (await backends()).every(({ state }) => state === 'idle')) return pids;
      for (const pid of pids) process.kill(pid, 'SIGCONT');
      return undefined;
    });
  }

  test("with the wallet's backends frozen, health says so, and money moves again by itself", async () => {
    const game = await room.game([500]);
    const frozen = await until(freezeIdleBackends);
    try {
      await game.tables[0]!.leave();
      await walletIs('unavailable');
      await until(async () => (await game.players[0]!.chips()) === FREE_CHIPS);
      await walletIs('ok');
    } finally {
      for (const pid of frozen) process.kill(pid, 'SIGCONT');
    }
  });

  test('the wallet is not healthy while the ledger is locked, though no money is waiting', async () => {
    await withPostgres(room.platform, async (postgres) => {
      await postgres.query('begin; select wallet.lock_ledger()');
      await walletIs('unavailable');
    });
    await walletIs('ok');
  });

  test('a service whose login NATS refuses many times is back as soon as it is let in', async () => {
    const [nats, before] = await Promise.all([processOf('nats'), processOf('wallet')]);
    const file = join(room.platform.data, 'nats/nats.conf');
    const config = readFileSync(file, 'utf8');
    const reload = (text: string) => {
      writeFileSync(file, text);
      process.kill(nats.pid, 'SIGHUP');
    };
    reload(config.replace(/(user: wallet\s+password: ")/, '$1other'));
    try {
      await until(() => room.platform.output().split('authentication error').length > 5, { intervalMs: 200 });
    } finally {
      reload(config);
    }
    await room.platform.ready();
    expect((await processOf('wallet')).pid).toBe(before.pid);
    expect(room.platform.output()).toContain('NATS refused this service');
  });
}
