// What each check holds of the first release, and what the changelog can allow.
import { join } from 'node:path';
import { unannounced, upgradeStepsSince } from './interfaces/changelog.js';
import { type Interface, INTERFACES } from './interfaces/interfaces.js';
import { namesShownBy } from './interfaces/manual.js';
import { Release, RELEASES } from './releases.js';

const first = new Release(join(RELEASES, '0.1.0'));
const shown = first.namesShown();

type Name = keyof typeof INTERFACES;
type Tree = { [key: string]: Tree };

const upgrading = (bullet: string) => `# Changelog\n\n## Unreleased\n\n### Upgrading\n\n- ${bullet}\n`;

/** What the check says if the release loses every key, at any depth, that is called `lost`. */
function verdict(name: Name, lost: string, changelog = ''): string[] {
  const released = first.read<Tree>(name);
  const present = JSON.parse(JSON.stringify(released, (key, value) => (key === lost ? undefined : value)));
  expect(present).not.toEqual(released);
  const breaks = (INTERFACES[name] as Interface<Tree>).breaks(released, present, shown);
  return unannounced(breaks, upgradeStepsSince('0.1.0', changelog));
}

test.each<[Name, lost: string, named: string]>([
  ['openapi', '/api/v1/wallet/statement', 'GET /wallet/statement'],
  ['openapi', '/api/v1/tables/{id}/pause', 'POST /api/v1/tables/{tableId}/pause'],
  ['openapi', 'nextHandMs', 'POST /tables {nextHandMs}'],
  ['asyncapi', 'waitForBigBlind', 'waitForBigBlind'],
  ['codes', 'SEAT_KEPT', 'SEAT_KEPT'],
  ['exports', 'cardroom/client estimateEquity', 'estimateEquity()'],
  ['exports', 'useToken', 'client.useToken(token)'],
  ['commands', 'cardroom rebuild', 'cardroom rebuild'],
  ['commands', '--no-bots', 'cardroom start --no-bots'],
  ['settings', 'CARDROOM_DATA', 'CARDROOM_DATA'],
  ['settings', 'leaseMs', 'CARDROOM_LEASE_MS=4000'],
])('%s: %s is held until an upgrade step names it', (name, lost, named) => {
  expect(verdict(name, lost)).not.toEqual([]);
  expect(verdict(name, lost, upgrading('`somethingElse` has gone.'))).not.toEqual([]);
  expect(verdict(name, lost, upgrading(`\`${named}\` has gone.`))).toEqual([]);
});

test.each<[Name, lost: string]>([
  ['codes', 'AGGREGATE_NOT_FOUND'],
  ['exports', 'cardroom/client type Timing'],
  ['commands', '-V'],
])('%s: %s may go, since no user doc shows it', (name, lost) => {
  expect(verdict(name, lost)).toEqual([]);
});

test.each([
  ['the route, and not its field', upgrading('`POST /tables` has changed.')],
  ['a longer name', upgrading('`nextHandMsMax` has gone.')],
  ['the name outside backticks', upgrading('nextHandMs has gone.')],
  ['the name under another heading', '## Unreleased\n\n### Upgrading\n\n### New\n\n- `nextHandMs`\n'],
  ['the name in the steps to that same release', '## 0.1.0\n\n### Upgrading\n\n- `nextHandMs`\n'],
])('a changelog that gives %s does not allow the break', (_, changelog) => {
  expect(verdict('openapi', 'nextHandMs', changelog)).toContainEqual(
    expect.stringContaining('name `nextHandMs` in an upgrade step'),
  );
});

test('naming a longer route does not allow the loss of a shorter one', () => {
  expect(verdict('openapi', '/api/v1/wallet', upgrading('`GET /wallet/statement`'))).not.toEqual([]);
});

test('the steps of every later release count', () => {
  const changelog = ['0.10.0', '0.9.0', '0.2.0'].map((each) => `## ${each}\n### Upgrading\n- \`${each}\`\n`);
  expect(upgradeStepsSince('0.2.0', changelog.join(''))).toEqual(['0.10.0', '0.9.0']);
});

test('no upgrade step allows the loss of what a release stored', () => {
  const [migration] = Object.keys(first.read<Tree>('migrations').wallet!);
  expect(verdict('migrations', migration!, upgrading(`\`wallet\`, \`${migration}\``))).not.toEqual([]);
});

test('a name is shown by code in the manual or by an API document, and not by prose', () => {
  const manual = { page: 'Call `join({ buyIn })` to sit.\n\n```sh\ncardroom start --no-bots\n```\n' };
  const names = namesShownBy(manual, [{ properties: { held: { description: 'Or else TOO_LATE' } } }]);
  const candidates = ['join', 'buyIn', 'sit', '--no-bots', 'held', 'else', 'TOO_LATE'];
  expect(candidates.filter((name) => names.has(name))).toEqual([
    'join',
    'buyIn',
    '--no-bots',
    'held',
    'TOO_LATE',
  ]);
});
