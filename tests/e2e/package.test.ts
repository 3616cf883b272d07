import { readdirSync, readFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { hasCurrentBundle } from '@cardroom/service-kit/program';
import { ROOT } from '../support/root.js';

const manifest = (folder: string) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
const within = (folder: string) =>
  readdirSync(join(ROOT, folder)).map((name) => manifest(join(folder, name)));

test('every library that a service needs is bundled, since no registry has it', () => {
  const projects = [...within('libs'), ...within('services'), manifest('deploy/local')];
  const needed = [...new Set(projects.flatMap(({ dependencies = {} }) => Object.keys(dependencies)))].sort();
  const root = manifest('.');
  expect(root.bundleDependencies).toEqual(needed);
  expect(Object.keys(root.dependencies)).toEqual(expect.arrayContaining(needed));
});

// Without one a program still works, only slowly, so nothing else would tell.
test.each(['casino', 'cli', 'gateway', 'seating', 'table', 'wallet'])(
  '"npm run build" leaves a current bundle of %s',
  (name) => expect(hasCurrentBundle(join(ROOT, 'services', name, 'dist'))).toBe(true),
);

test.each([
  ['cardroom/client', ['CardroomClient', 'CardroomError']],
  ['cardroom/poker', ['ActionType', 'gameReducer', 'IllegalActionError', 'PokerEngine']],
])('%s can be imported', (entry, names) => {
  const script = `console.log(Object.keys(await import('${entry}')).join())`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(printed.trim().split(',')).toEqual(expect.arrayContaining(names));
});
