import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { CardroomError, NewWagers, RouletteSettings, RouletteTable } from '@cardroom/client';
import { until } from '../../support/index.js';
import { ROOT } from '../../support/root.js';
import { type Guest, Room } from '../fixtures/room.js';

/** Betting that stays open for longer than any test. */
export const OPEN = { bettingMs: 600_000 };

const FILE = `
[[roulette]]
id = "salon"
racetrack = true

[[roulette]]
id = "annex"
wheel = "double"

[hedgeem]
maxBet = 20_000
`;

const WITH_COIN_TOSS = `--import=${pathToFileURL(join(ROOT, 'tests/e2e/casino/add-coin-toss.js')).href}`;

/** A room whose casino has a config file, and one game more than the product's. */
export class CasinoRoom extends Room {
  readonly #file: string;
  #adminToken: Promise<string> | undefined;

  constructor() {
    const folder = mkdtempSync(join(tmpdir(), 'casino-'));
    const file = join(folder, 'casino.toml');
    writeFileSync(file, FILE);
    super({ env: { CARDROOM_CASINO_FILE: file, CARDROOM_LEASE_MS: '2500', NODE_OPTIONS: WITH_COIN_TOSS } });
    this.#file = file;
    afterAll(() => rmSync(folder, { recursive: true }));
  }

  /** Restarts the casino in good order, with another config file or with the usual one. */
  async restartWith(text = FILE): Promise<void> {
    writeFileSync(this.#file, text);
    await this.platform.kill('casino', 'SIGTERM');
    await this.platform.ready();
  }

  async admin(): Promise<Guest> {
    const admin = this.stranger();
    await admin.useToken(await (this.#adminToken ??= this.platform.token('admin')));
    return admin;
  }

  async table(settings: Partial<RouletteSettings>): Promise<string> {
    return (await (await this.admin()).api.openRouletteTable({ graceMs: 600_000, ...settings })).id;
  }

  async pidOf(service: string): Promise<number> {
    return (await this.platform.status()).processes.find(({ name }) => name === service)!.pid;
  }
}

/** A loaded machine can miss a short betting time, so this tries each spin until the wagers stand. */
export async function betOnSomeSpin(table: RouletteTable, wagers: NewWagers): Promise<void> {
  await table.ready();
  const isPlaced = () => table.betAll(wagers).then(() => true);
  await until(isPlaced, { intervalMs: 50 });
}

export function paidResult(table: RouletteTable) {
  return until(() => {
    const { result } = table.state.get().own;
    return result?.payment === 'paid' && result;
  });
}

export function codeOf(asked: Promise<unknown>): Promise<string> {
  return asked.then(
    () => 'ok',
    ({ code }: CardroomError) => code,
  );
}

/** The kinds of a player's transfers, oldest first, without the welcome. */
export async function transfersOf(player: Guest): Promise<string[]> {
  return (await player.api.statement()).items
    .map(({ kind }) => kind)
    .reverse()
    .slice(1);
}
