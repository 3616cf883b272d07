import { execFile } from 'node:child_process';
import { accessSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Child } from '@cardroom/launcher';
import { Guest } from '../e2e/fixtures/room.js';
import { scratch, until } from '../support/index.js';
import { ROOT } from '../support/root.js';
import { shellEnv } from '../support/shell-env.js';

const PROGRAM = `
import { CardroomClient } from 'cardroom/client';
import { PokerEngine } from 'cardroom/poker';

const [ada, bob] = [1, 2].map(() => new CardroomClient({ url: process.argv[2]! }));
await Promise.all([ada.guest('Ada'), bob.guest('Bob')]);
// @ts-expect-error The types are real ones, and not "any".
ada.api.noSuchRoute;
// @ts-expect-error So are these.
PokerEngine.noSuchMethod;

const { id } = await ada.api.openTable({ name: 'First', gameType: 'TEXAS_HOLDEM', smallBlind: 5, bigBlind: 10 });
for (const table of [ada.table(id), bob.table(id)]) {
  table.onTurn(({ prompt }) => table.act(prompt.legal.some(({ action }) => action === 'check') ? 'check' : 'call'));
  await table.join({ buyIn: 500 });
}
const { view } = await ada.table(id).state.until(({ view }) => view?.result);
const { board, seats } = view!;
console.log(typeof PokerEngine, board.length, seats[0].stack + seats[1].stack);
ada.close();
bob.close();
`;

const { folder, reaper } = scratch();
afterAll(() => reaper.reap());

async function run(cwd: string, file: string, ...args: string[]): Promise<string> {
  const options = { cwd, env: shellEnv(), maxBuffer: 64 * 1024 * 1024 };
  const { stdout } = await promisify(execFile)(file, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

test.each([
  [
    'the tarball',
    async () =>
      join(
        folder,
        (await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder)).split('\n').at(-1)!,
      ),
  ],
  ["the repository's last commit", async () => `git+file://${ROOT}`],
])(
  'installed from %s, it serves the web client and deals a hand, and its exports have types',
  async (name, source) => {
    const project = join(folder, name.replace(/\W/g, '-'));
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{"type": "module"}');
    writeFileSync(join(project, 'program.ts'), PROGRAM);
    await run(project, 'npm', 'install', await source(), '@types/node@20');
    for (const shipped of ['caddy/Caddyfile', 'systemd/cardroom.service', 'systemd/cardroom.env'])
      accessSync(join(project, 'node_modules/cardroom/deploy', shipped));
    const strict = ['--strict', '--module', 'nodenext', '--types', 'node'];
    await run(project, join(ROOT, 'node_modules/.bin/tsc'), ...strict, 'program.ts');

    const file = join(project, 'node_modules/.bin/cardroom');
    const readyWhen = ['Cardroom is ready', 'The demo tables are open'];
    const room = new Child(
      { name, file, args: ['start', '--port', '0'], cwd: project, env: shellEnv(), readyWhen },
      reaper,
    );
    let guest: Guest | undefined;
    try {
      await room.ready();
      const { url } = JSON.parse(await run(project, file, 'status', '--json'));
      expect(await (await fetch(url)).text()).toContain('<div id="root">');
      expect(await run(project, process.execPath, 'program.js', url)).toBe('function 5 1000');
      // Its prices come from a worker's file, which no import names.
      await (guest = new Guest(url)).guest('Grace');
      await guest.hedgeEm.deal(2);
      await until(() => guest!.hedgeEm.game.get()?.boards);
      expect(await run(project, file, 'reconcile')).toContain('The books balance');
    } finally {
      guest?.close();
      await room.stop();
    }
  },
);
