import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from '../../support/root.js';

/** A code where it is given: to a refusal or an error, as a `code`, or by a query. */
const CODE = /(?:(?:[Rr]efus\w*|Error)\(|\bcode(?::| =))\s*'([A-Z][A-Z_]+)'|'([A-Z][A-Z_]+)' as code/g;

/** All that the libraries and services are built from. The web client only reads these names. */
export function productSource(leftOut?: RegExp): string {
  const projects = ['libs', 'services'].flatMap((parent) =>
    readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`),
  );
  return [...projects.filter((project) => project !== 'services/web'), 'deploy/local']
    .map((project) => join(ROOT, project, 'src'))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|(^|\/)(testing|gen)\//.test(file))
        .map((file) => join(folder, file))
        .filter((path) => !leftOut?.test(relative(ROOT, path)))
        .map((path) => readFileSync(path, 'utf8')),
    )
    .join('\n');
}

/** The documents call a code a string, so the codes themselves are read from the source. */
export function codesIn(source: string): string[] {
  return [...new Set([...source.matchAll(CODE)].map(([, given, selected]) => (given ?? selected)!))].sort();
}

export function variablesIn(source: string): string[] {
  return [...new Set(source.match(/\bCARDROOM_[A-Z_]+\b/g))].sort();
}
