import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export interface Example {
  readonly page: string;
  /** The page and line, for a test's name. */
  readonly place: string;
  readonly source: string;
}

export function textOf(page: string): string {
  return readFileSync(join(ROOT, page), 'utf8');
}

/** The manual's code blocks in the given languages. */
export function examplesIn(...languages: string[]): Example[] {
  return PAGES.flatMap((page) => {
    const text = textOf(page);
    return [...text.matchAll(/^( *)```(\w+)\n(.*?)^ *```/gms)]
      .filter(([, , language]) => languages.includes(language!))
      .map(({ 1: indent, 3: source, index }) => ({
        page,
        place: `${page}:${text.slice(0, index).split('\n').length}`,
        source: source!.replace(new RegExp(`^${indent}`, 'gm'), ''),
      }));
  });
}
