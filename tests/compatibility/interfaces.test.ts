import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/root.js';
import { unannounced, upgradeStepsSince } from './interfaces/changelog.js';
import { type Interface, INTERFACES } from './interfaces/interfaces.js';
import { releases, VERSION } from './releases.js';

const changelog = readFileSync(join(ROOT, 'CHANGELOG.md'), 'utf8');

test('this version has been recorded, by `npm run release:record`', () => {
  expect(releases().map(([version]) => version)).toContain(VERSION);
});

test('the changelog and the chart, whose default image it names, have this version', () => {
  expect(changelog).toContain(`\n## ${VERSION}\n`);
  expect(readFileSync(join(ROOT, 'deploy/helm/cardroom/Chart.yaml'), 'utf8')).toContain(
    `appVersion: ${VERSION}\n`,
  );
});

test.each(Object.entries<Interface<unknown>>(INTERFACES))(
  '%s: nothing that a release promised is broken without an upgrade step',
  async (name, { describe, breaks }) => {
    const present = await describe();
    const recorded = releases().filter(([, release]) => release.has(name));
    expect(recorded).not.toEqual([]);
    expect(
      recorded.flatMap(([version, release]) => {
        const found = breaks(release.read(name), present, release.namesShown());
        return unannounced(found, upgradeStepsSince(version, changelog)).map(
          (each) => `Since ${version}, ${each}`,
        );
      }),
    ).toEqual([]);
  },
);
