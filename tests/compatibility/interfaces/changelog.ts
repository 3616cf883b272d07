import type { Break } from './breaks.js';
import { codeIn, wordsIn } from './manual.js';

const isLater = (heading: string, version: string): boolean =>
  heading === 'Unreleased' || heading.localeCompare(version, 'en', { numeric: true }) > 0;

/** The code spans of the upgrade steps that someone coming from `version` reads. */
export function upgradeStepsSince(version: string, changelog: string): string[] {
  return changelog
    .split(/^## /m)
    .slice(1)
    .filter((section) => isLater(section.split(/\s/)[0]!, version))
    .flatMap((section) => section.split(/^### /m).filter((part) => part.startsWith('Upgrading')))
    .flatMap(codeIn);
}

/** A route is the same with or without its prefix, whatever its parameters are called. */
const plain = (code: string): string =>
  code
    .replaceAll('/api/v1', '')
    .replace(/\/\{\w+\}/g, '/{}')
    .replace(/\s+/g, ' ');

/** A route or a command has several words, and a span must begin with them. Any other name may be anywhere in one. */
function isNamedBy(span: string, name: string): boolean {
  if (!name.includes(' ')) return span === name || wordsIn(span).includes(name);
  const [said, wanted] = [plain(span), plain(name)];
  return said.startsWith(wanted) && /^($|[ ?])/.test(said.slice(wanted.length));
}

/** The breaks that no upgrade step names, each with what would allow it. */
export function unannounced(breaks: Break[], steps: string[]): string[] {
  return breaks.flatMap(({ text, name }) => {
    if (name === undefined) return [text];
    const isAnnounced = steps.some((span) => isNamedBy(span, name));
    return isAnnounced ? [] : [`${text}. Undo that, or name \`${name}\` in an upgrade step of CHANGELOG.md.`];
  });
}
