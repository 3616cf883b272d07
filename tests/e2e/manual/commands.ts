import { examplesIn } from '../../support/manual.js';
import type { Room } from '../fixtures/room.js';
import { readerOf } from './programs.js';
import type { Reader } from './reader.js';

/** Lines that install, start or stop a room, or need another program. The launcher's and deployment's checks have those. */
const NOT_RUN = /\b(cardroom (start|stop)|npm|jest|docker|helm|kubectl|sudo|systemctl|prometheus|psql)\b/;

/** Its commands are root's, and would change the machine that runs the tests. */
const FOR_ROOT = 'own-server.md';

const SCRIPTS = examplesIn('sh')
  .filter(({ place }) => !place.includes(FOR_ROOT))
  .map((example) => {
    const lines = example.source.split(/(?<!\\)\n/).filter((line) => line !== '');
    const kept = lines.filter((line) => !NOT_RUN.test(line));
    // What is left of an installation means nothing by itself.
    const isInstallation = /\b(docker|kubectl|sudo)\b/.test(example.source);
    return { ...example, source: isInstallation ? '' : kept.join('\n') };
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
