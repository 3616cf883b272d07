import { type Interface, INTERFACES } from './interfaces/interfaces.js';
import { releases, VERSION } from './releases.js';

test('this version has been recorded, by `npm run release:record`', () => {
  expect(releases().map(([version]) => version)).toContain(VERSION);
});

test.each(Object.entries<Interface<unknown>>(INTERFACES))(
  '%s: nothing that a release promised is broken',
  async (name, { describe, breaks }) => {
    const present = await describe();
    const recorded = releases().filter(([, release]) => release.has(name));
    expect(recorded).not.toEqual([]);
    expect(
      recorded.flatMap(([version, release]) =>
        breaks(release.read(name), present).map((each) => `Since ${version}, ${each}`),
      ),
    ).toEqual([]);
  },
);
