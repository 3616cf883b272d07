import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkOrCall, play } from '@cardroom/bots';
import { seededRandom } from '@cardroom/client';
import { ROOT } from '../../support/root.js';
import { FREE_CHIPS, type Room, tableOf } from '../fixtures/room.js';

export function manual(room: Room): void {
  test("the manual's bot plays its hands and leaves", async () => {
    const host = await room.guest();
    const { id } = await host.api.openTable(tableOf());
    play(host.table(id), { strategy: checkOrCall, random: seededRandom(0), onError: () => undefined });
    await host.table(id).join({ buyIn: FREE_CHIPS });

    const source = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/sdk.md'), 'utf8'))![1]!;
    expect(source.trim().split('\n').length).toBeLessThanOrEqual(30);
    const bot = spawn(process.execPath, ['--input-type=module', '-', room.platform.url, id], {
      cwd: ROOT,
      timeout: 100_000,
    });
    let printed = '';
    for (const stream of [bot.stdout, bot.stderr]) stream.on('data', (text) => (printed += text));
    bot.stdin.end(source);
    const [code] = await once(bot, 'close');

    expect([printed, code]).toEqual([expect.stringMatching(/^(Hand \d+: .*\n)+$/), 0]);
    expect(await host.hears('player_left')).toMatchObject({ reason: 'left' });
    expect(host.heard('player_acted').filter(({ playerId }) => playerId !== host.id)).not.toEqual([]);
  });
}
