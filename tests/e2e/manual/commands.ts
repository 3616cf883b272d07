import { examplesIn } from '../../support/manual.js';
import type { Room } from '../fixtures/room.js';
import { readerOf } from './programs.js';
import type { Reader } from './reader.js';

/**
 * A line is run only if it uses a room that is up: through `cardroom`, or by `curl` to `$URL`. An installation's lines
 * would change the machine that runs the tests, and the launcher's and the deployment's checks cover those.
 */
const USES_A_ROOM = /^(\w+=\$\(|echo "[^"]*" \| )?((npx )?cardroom (?!start|stop)|curl .*"\$URL\/)/;
const NAMES_THE_SERVER = /\b(sudo|docker|kubectl|systemctl)\b|\/(etc|var|opt|usr)\//;

const SCRIPTS = examplesIn('sh')
  .filter(({ source }) => !NAMES_THE_SERVER.test(source))
  .map((example) => {
    const lines = example.source.split(/(?<!\\)\n/).filter((line) => USES_A_ROOM.test(line));
    return { ...example, source: lines.join('\n') };
  })
  .filter(({ source }) => source !== '');

export function commands(room: Room, reader: Reader): void {
  test.each(SCRIPTS)('$place runs', async ({ source }) => {
    const { token: TOKEN, tableId: TABLE_ID } = await readerOf(room);
    const { url: URL, data: CARDROOM_DATA } = room.platform;
    // Left to itself, curl takes a refusal for a success.
    const script = `curl() { command curl --fail "$@"; }\n${source}`;
    const bash = ['bash', '-eu', '-o', 'pipefail', '-c', script];
    const ran = await reader.run(reader.folderWith({}), bash, { URL, TOKEN, TABLE_ID, CARDROOM_DATA });
    expect(ran.code === 0 ? 'success' : ran).toBe('success');
  });

  test.each(examplesIn('console'))('$place prints what it shows', async ({ source }) => {
    const steps = [...source.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, line, shown]) => ({
      line: line!,
      shown: shown!.trimEnd(),
    }));
    const files = steps.filter(({ line }) => line.startsWith('cat '));
    const folder = reader.folderWith(
      Object.fromEntries(files.map(({ line, shown }) => [line.slice(4), shown])),
    );
    for (const { line, shown } of steps) {
      const { code, printed } = await reader.run(folder, ['bash', '-c', line]);
      expect([code, printed.trimEnd()]).toEqual([0, shown]);
    }
  });
}
