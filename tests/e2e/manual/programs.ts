import { join } from 'node:path';
import { checkOrCall, play } from '@cardroom/bots';
import { seededRandom } from '@cardroom/client';
import ts from 'typescript';
import { type Example, examplesIn, textOf } from '../../support/manual.js';
import { ROOT } from '../../support/root.js';
import { FREE_CHIPS, type Guest, type Room, tableOf } from '../fixtures/room.js';
import type { Reader } from './reader.js';

const EXAMPLES = examplesIn('js', 'ts');
export const CALLER = { strategy: checkOrCall, random: seededRandom(0), onError: () => undefined };

/** What an example must print, by the page's name for its file. */
const PRINTS: Record<string, RegExp> = {
  'bot.mjs': /^(Hand \d+: \d+ chips\n)+$/,
  'casino.mjs': /^Roulette: (170|-10)\nHedgeEm: -?\d+\n$/,
};

/** The manual says that an example which makes no client of its own has `client`, signed in. */
function programOf({ source }: Example): string {
  if (!/\bclient\b/.test(source) || source.includes('new CardroomClient')) return source;
  return `import { CardroomClient } from 'cardroom/client';
    const client = new CardroomClient({ url: String(process.env.URL) });
    await client.useToken(String(process.env.TOKEN));
    ${source}
    client.close();`;
}

/** A member with every role, who has played a hand. */
export async function readerOf(room: Room): Promise<{ token: string; tableId: string }> {
  const game = await room.game([500, 500]);
  await game.deal();
  await game.finish();
  const { host } = game;
  await host.setPassword({ password: 'a long enough password' });
  await (await room.staff('admin')).api.grantRole({ id: host.id, role: 'admin' });
  return { token: host.session.get()!.token, tableId: game.id };
}

/** A table where a demo room's bots would sit. */
async function busyTable(host: Guest): Promise<string> {
  const { id } = await host.api.openTable(tableOf({ minBuyIn: 10 }));
  play(host.table(id), CALLER);
  await host.table(id).join({ buyIn: FREE_CHIPS });
  return id;
}

/** A demo room's sit-and-go, but over in a hand or two. */
async function sitAndGo(room: Room): Promise<void> {
  const [director, rival] = [await room.staff('director'), await room.guest()];
  const { id } = await director.api.createTournament({
    ...{ name: 'Duel', mode: 'online', format: 'sit_and_go', maxPlayers: 2, startingStack: 1000 },
    levels: [{ seconds: 60, smallBlind: 500, bigBlind: 1000 }],
  });
  rival.seats.onMove(({ tableId }) => {
    play(rival.table(tableId), CALLER);
    rival.table(tableId).watch();
  });
  rival.seats.watch();
  await rival.tournament(id).register();
}

export function programs(room: Room, reader: Reader): void {
  test('each is strict TypeScript, the JavaScript ones too', async () => {
    const nameOf = ({ place }: Example) => `${place.replace(/\W/g, '-')}.mts`;
    const files = Object.fromEntries(EXAMPLES.map((example) => [nameOf(example), programOf(example)]));
    const flags = '--strict --noEmit --skipLibCheck --module nodenext --target es2023 --types node'.split(
      ' ',
    );
    const tsc = [process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags];
    const checked = await reader.run(reader.folderWith(files), [...tsc, ...Object.keys(files)]);
    expect(checked).toEqual({ code: 0, printed: '' });
  });

  // The engine's examples need no room, and tests/browser/engine.test.ts runs them.
  test.each(EXAMPLES.filter(({ source }) => !source.includes('cardroom/poker')))(
    '$place runs, and runs again',
    async (example) => {
      const { page, source } = example;
      const isWhole = source.includes('process.argv');
      const [, file = 'example.mjs', args = ''] =
        (isWhole && /`node (\w+\.mjs) (.*?)`/.exec(textOf(page))) || [];
      const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ESNext };
      const folder = reader.folderWith({ [file]: ts.transpile(programOf(example), compilerOptions) });
      const URL = room.platform.url;
      const { token: TOKEN } = await readerOf(room);
      for (let runs = 0; runs < 2; runs++) {
        if (source.includes('sit_and_go')) await sitAndGo(room);
        const tableId = args.includes('TABLE_ID') ? await busyTable(await room.guest()) : '';
        const argv = args.replace('URL', URL).replace('TABLE_ID', tableId).split(' ');
        expect(await reader.run(folder, [process.execPath, file, ...argv], { URL, TOKEN })).toEqual({
          code: 0,
          printed: expect.stringMatching(PRINTS[file] ?? ''),
        });
      }
    },
  );

  test('the bot has 30 lines at most', () => {
    const bot = EXAMPLES.find(({ source }) => source.includes('estimateEquity'))!;
    expect(bot.source.trim().split('\n').length).toBeLessThanOrEqual(30);
  });
}
