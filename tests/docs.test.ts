import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { variableOf } from '@cardroom/service-kit';
import type { Command } from 'commander';
import { createProgram } from '../services/cli/src/program.js';
import { describedSettings } from '../services/cli/src/settings/described-settings.js';
import { INTERFACES } from './compatibility/interfaces/interfaces.js';
import { productSource, variablesIn } from './compatibility/interfaces/source-names.js';
import { PAGES, textOf } from './support/manual.js';
import { ROOT } from './support/root.js';

/** Named in the manual, and made by the reader or by a command. */
const UNCOMMITTED = ['deploy/.env', 'tests/releases/VERSION'];

const proseOf = (page: string) => textOf(page).replace(/^```.*?^```/gms, '');
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found!);

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return matches(proseOf(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

/** The words of a command line that the program does not know. */
function unknownIn(line: string): string[] {
  let command: Command = createProgram();
  const flags = ['--help'];
  return line.split(/ +/).filter((word) => {
    flags.push(...command.options.map(({ long }) => long!));
    if (word.startsWith('--')) return word !== '--' && !flags.includes(word);
    if (command.commands.length === 0 || !/^[a-z][a-z-]*$/.test(word)) return false;
    const below = command.commands.find((each) => [each.name(), ...each.aliases()].includes(word));
    command = below ?? command;
    return !below;
  });
}

describe.each(PAGES)('%s', (page) => {
  test('links to files and headings that exist', () => {
    const links = matches(proseOf(page), /\]\((?!https?:)([^)]+)\)/g);
    expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  });

  test('quotes source paths that exist', () => {
    const paths = matches(
      proseOf(page),
      /`((?:\.ci|deploy|docs|libs|proto|scripts|services|tests)\/[\w./-]*)`/g,
    );
    expect(paths.filter((path) => !UNCOMMITTED.includes(path) && !existsSync(join(ROOT, path)))).toEqual([]);
  });

  test('gives commands and flags that exist', () => {
    const lines = matches(textOf(page), /(?:^|[`(]|npx |\$ )cardroom ([^`#|&>)\n]+)/gm);
    expect(lines.filter((line) => unknownIn(line).length > 0)).toEqual([]);
  });

  test('runs npm scripts that exist', () => {
    const { scripts } = JSON.parse(textOf('package.json'));
    expect(matches(textOf(page), /npm run ([a-z][\w:-]*)/g).filter((name) => !(name in scripts))).toEqual([]);
  });
});

describe('settings', () => {
  const settings = describedSettings(createProgram());
  const names = settings.map(({ name }) => name);

  test('the command describes every variable that is read, and no other', async () => {
    // An entry is a variable that the source names, or a service with its config's keys.
    const { entries } = await INTERFACES.settings.describe();
    const ofServices = Object.values(entries).flatMap(({ shape }) => Object.keys(shape.properties ?? {}));
    const readers = [productSource(/described-settings/), textOf('deploy/compose.yaml')];
    expect(names).toEqual(variablesIn([...ofServices.map(variableOf), ...readers].join('\n')));
    expect(settings.filter(({ meaning }) => !/^[A-Z].+\.$/.test(meaning))).toEqual([]);
  });

  test('no page names a variable that nothing reads', () => {
    const known = [...names, ...variablesIn(textOf('tests/support/chromium.ts'))];
    expect(variablesIn(PAGES.map(textOf).join('\n')).filter((name) => !known.includes(name))).toEqual([]);
  });
});
