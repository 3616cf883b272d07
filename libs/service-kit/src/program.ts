// Node takes about two seconds to find, read and compile a service's thousand modules. So the build also joins them
// into one file, `bundle.cjs`, and keeps V8's compiled code beside it. See scripts/bundle.js.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

/** What a program's `run.ts` exports. */
interface Program {
  run(): Promise<void>;
}

/** What a bundle was made from: files that change with any of its modules, by their paths from `dist`. */
interface Origin {
  readonly files: readonly string[];
  readonly digest: string;
}

export const BUNDLE_FILES = { code: 'bundle.cjs', compiled: 'bundle.v8', origin: 'bundle.json' };

export function originOf(dist: string, files: readonly string[]): Origin {
  const hash = createHash('sha1');
  for (const file of files) if (existsSync(join(dist, file))) hash.update(readFileSync(join(dist, file)));
  return { files, digest: hash.digest('hex') };
}

/** An installed package has no bundle, and `tsc -b` alone leaves an old one. */
export function hasCurrentBundle(dist: string): boolean {
  const file = join(dist, BUNDLE_FILES.origin);
  if (!existsSync(file)) return false;
  const { files, digest } = JSON.parse(readFileSync(file, 'utf8')) as Origin;
  return originOf(dist, files).digest === digest;
}

/** V8 ignores compiled code that another version of it made, and compiles afresh. */
export function loadBundle(dist: string, cachedData?: Buffer): { program: Program; script: Script } {
  const filename = join(dist, BUNDLE_FILES.code);
  const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  const module = { exports: {} };
  const evaluate = script.runInThisContext() as (...scope: unknown[]) => void;
  evaluate(module.exports, createRequire(filename), module, filename, dist);
  return { program: module.exports as Program, script };
}

/**
 * Runs the `run.js` beside a program's `main.js`, from its bundle if that is current. Under `--enable-source-maps` it
 * runs the modules themselves, so that a stack names the sources.
 */
export async function runProgram(mainUrl: string): Promise<void> {
  const dist = dirname(fileURLToPath(mainUrl));
  const program =
    !process.sourceMapsEnabled && hasCurrentBundle(dist)
      ? loadBundle(dist, readFileSync(join(dist, BUNDLE_FILES.compiled))).program
      : ((await import(new URL('run.js', mainUrl).href)) as Program);
  await program.run();
}
