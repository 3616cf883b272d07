import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../support/root.js';

export const PROTO = join(ROOT, 'proto');

const FOUND_BREAKS = 100;

function buf(...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(join(ROOT, 'node_modules/.bin/buf'), args, {
    encoding: 'utf8',
  });
  if (status === 0 || (args[0] === 'breaking' && status === FOUND_BREAKS && stdout)) return stdout;
  throw error ?? new Error(`buf ${args[0]} failed: ${stderr}`);
}

/** Buf's image of a folder of definitions. */
export function imageOf(folder: string): object {
  return JSON.parse(buf('build', folder, '--exclude-source-info', '--output', '-#format=json'));
}

/** By the rules that `proto/buf.yaml` names. */
export function protoBreaks(released: object, present: object): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'cardroom-proto-'));
  const [before, now] = [join(folder, 'released.json'), join(folder, 'present.json')];
  try {
    writeFileSync(before, JSON.stringify(released));
    writeFileSync(now, JSON.stringify(present));
    return buf('breaking', now, '--against', before, '--config', join(PROTO, 'buf.yaml'))
      .split('\n')
      .filter(Boolean);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
