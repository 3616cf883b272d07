import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, testEnv } from '../../support/platform.js';
import { ROOT } from '../../support/root.js';
import { scratch } from '../../support/scratch.js';

/** A reader's machine: a folder with the package installed, and `cardroom` on the path. */
export class Reader {
  readonly #scratch = scratch();
  readonly #bin = join(this.#scratch.folder, 'bin');

  constructor() {
    const modules = join(this.#scratch.folder, 'node_modules');
    mkdirSync(modules);
    symlinkSync(ROOT, join(modules, 'cardroom'));
    for (const name of ['@types', 'standardwebhooks'])
      symlinkSync(join(ROOT, 'node_modules', name), join(modules, name));
    mkdirSync(this.#bin);
    const script = (name: string, line: string) =>
      writeFileSync(join(this.#bin, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
    script('cardroom', `exec '${process.execPath}' '${CLI}' "$@"`);
    // The real one would ask the registry for a package that is not linked in `.bin`.
    script('npx', 'exec "$@"');
    afterAll(() => this.#scratch.reaper.reap());
  }

  /** A new folder that holds these files. */
  folderWith(files: Record<string, string>): string {
    const folder = mkdtempSync(join(this.#scratch.folder, 'example-'));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return folder;
  }

  async run(cwd: string, [program, ...args]: string[], env: NodeJS.ProcessEnv = {}) {
    const child = spawn(program!, args, {
      cwd,
      env: testEnv({ PATH: `${this.#bin}:${process.env.PATH}`, NO_COLOR: '1', FORCE_COLOR: '0', ...env }),
      stdio: ['ignore', 'pipe', 'pipe'],
      timeout: 100_000,
    });
    let printed = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
    const [code] = await once(child, 'close');
    return { code, printed };
  }
}
