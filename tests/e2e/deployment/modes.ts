import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loginUrls } from '@cardroom/launcher';
import { cardroom, scratch, until } from '../../support/index.js';
import { ROOT } from '../../support/root.js';
import type { Room } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';

const FIRST_DEMO = join(ROOT, 'tests/releases/0.1.0/backup');

export function modeTests(room: Room): void {
  const query = (text: string) => withPostgres(room.platform, (postgres) => postgres.query(text));

  /** Starts another gateway on the room's servers, as Compose or the chart would, and gives its first verdict. */
  async function gatewayIn(mode: string, confirmed?: string): Promise<string> {
    const secrets = JSON.parse(readFileSync(join(room.platform.data, 'secrets.json'), 'utf8'));
    const urls = loginUrls('gateway', await room.platform.status(), secrets, {});
    const env = {
      CARDROOM_NATS_URL: urls.natsUrl,
      CARDROOM_POSTGRES_URL: urls.postgresUrl,
      CARDROOM_REDIS_URL: urls.redisUrl,
      CARDROOM_TOKEN_SECRET: secrets.CARDROOM_TOKEN_SECRET,
      CARDROOM_HOLE_KEYS: secrets.CARDROOM_HOLE_KEYS,
      CARDROOM_PORT: '0',
      CARDROOM_MODE: mode,
      CARDROOM_CONFIRM_MODE: confirmed,
    };
    const gateway = spawn(process.execPath, [join(ROOT, 'services/gateway/dist/main.js')], { env });
    const ended = new Promise((resolve) => gateway.once('close', resolve));
    let printed = '';
    gateway.stdout.on('data', (text) => (printed += text));
    try {
      return await until(() => printed.split('\n').find((line) => /"fatal"|"msg":"Started"/.test(line)));
    } finally {
      gateway.kill();
      await ended;
    }
  }

  test("no setting runs production on a demo's database", async () => {
    expect(await gatewayIn('production')).toContain('Start production on empty Postgres');
    expect(await gatewayIn('production', 'production')).toContain('Start production on empty Postgres');
  });

  test('where no mode is stored, recent bots mean a demo; and production becomes a demo only when that is confirmed', async () => {
    await until(async () => (await query('select from gateway.bot_seats')).rowCount);
    await query('delete from gateway.room_mode');
    expect(await gatewayIn('production')).toContain('CARDROOM_CONFIRM_MODE=production');
    expect(await gatewayIn('production', 'production')).toContain('Started');
    expect(await gatewayIn('demo')).toContain('CARDROOM_CONFIRM_MODE=demo');
    expect(await gatewayIn('demo', 'demo')).toContain('Started');
  });

  test("the first release's demo cannot be restored into production, in a folder or on servers", async () => {
    const { folder, reaper } = scratch();
    const refused = (words: string) => ({ code: 1, stderr: expect.stringContaining(words) });
    try {
      expect(await cardroom(['restore', FIRST_DEMO, '--data', folder])).toMatchObject({ code: 0 });
      const start = ['start', '--port', '0', '--data', folder];
      expect(await cardroom([...start, '--production'])).toMatchObject(refused('holds a demo room'));
      expect(await cardroom(start, { CARDROOM_MODE: 'production' })).toMatchObject(
        refused('holds a demo room'),
      );
    } finally {
      await reaper.reap();
    }
    const { natsUrl, postgresUrl } = await room.platform.status();
    const keys = JSON.parse(readFileSync(join(FIRST_DEMO, 'keys.json'), 'utf8'));
    const env = { ...keys, CARDROOM_NATS_URL: natsUrl, CARDROOM_POSTGRES_URL: postgresUrl };
    expect(await cardroom(['restore', '--external', FIRST_DEMO], env)).toMatchObject(
      refused('backup of a demo room'),
    );
  });
}
