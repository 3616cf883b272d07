import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** These pages are for people who change Cardroom, so what they show is no promise. */
const FOR_CONTRIBUTORS = 'contributors/';

/** The user docs of the checkout at `root`, by page. */
export function manualIn(root: string): Record<string, string> {
  const pages = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md') && !name.startsWith(FOR_CONTRIBUTORS))
    .map((name) => `docs/${name}`);
  return Object.fromEntries(
    ['README.md', ...pages].map((page) => [page, readFileSync(join(root, page), 'utf8')]),
  );
}

/** What Markdown sets as code, in a block or between backticks. */
export function codeIn(markdown: string): string[] {
  return [...markdown.matchAll(/^ *```.*?\n(.*?)^ *```|`([^`]+)`/gms)].map(
    ([, block, span]) => (block ?? span)!,
  );
}

/** Identifiers, and also whole flags and hyphenated commands. */
export function wordsIn(code: string): string[] {
  return [...(code.match(/[\w$]+/g) ?? []), ...(code.match(/[\w-]+/g) ?? [])];
}

/** Every key and one-word value of an API document, and the codes and code spans of its descriptions. */
function wordsOfDocument(node: unknown): string[] {
  if (typeof node === 'string')
    return /\s/.test(node)
      ? [...codeIn(node).flatMap(wordsIn), ...(node.match(/\b[A-Z][A-Z_]{2,}\b/g) ?? [])]
      : wordsIn(node);
  if (typeof node !== 'object' || node === null) return [];
  return Object.entries(node).flatMap(([key, value]) => [key, ...wordsOfDocument(value)]);
}

/** The names that a release's users could read: in the manual's code, or in the API documents that it served. */
export function namesShownBy(manual: Record<string, string>, apiDocuments: unknown[]): Set<string> {
  return new Set([
    ...Object.values(manual).flatMap(codeIn).flatMap(wordsIn),
    ...wordsOfDocument(apiDocuments),
  ]);
}
