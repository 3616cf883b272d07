import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { ROOT } from '../support/root.js';
import { namesShownBy } from './interfaces/manual.js';

export const RELEASES = join(ROOT, 'tests/releases');

export const VERSION: string = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;

/** One release's folder. What it holds is compressed, since nobody is meant to edit it. */
export class Release {
  readonly backup: string;

  constructor(readonly folder: string) {
    this.backup = join(folder, 'backup');
  }

  has(name: string): boolean {
    return existsSync(this.#fileOf(name));
  }

  read<Value>(name: string): Value {
    return JSON.parse(gunzipSync(readFileSync(this.#fileOf(name))).toString());
  }

  namesShown(): Set<string> {
    return namesShownBy(this.read('manual'), [this.read('openapi'), this.read('asyncapi')]);
  }

  write(name: string, value: unknown): void {
    writeFileSync(this.#fileOf(name), gzipSync(JSON.stringify(value), { level: 9 }));
  }

  #fileOf(name: string): string {
    return join(this.folder, `${name}.json.gz`);
  }
}

export function releases(): [version: string, release: Release][] {
  return readdirSync(RELEASES)
    .filter((name) => /^\d/.test(name))
    .map((version) => [version, new Release(join(RELEASES, version))]);
}
