import { readdirSync } from 'node:fs';

/** The gateway's floors and their folders, from the bottom. A folder may import only from those listed before it. */
const FLOORS = {
  base: [],
  transport: [],
  members: [
    'admin-log',
    'room-settings',
    'accounts',
    'access',
    'sessions',
    'codes',
    'door',
    'outside',
    'second-factor',
    'passwords',
    'sign-in',
    'single-sign-on',
    'staff',
    'keys',
    'site',
  ],
  features: [
    'documents',
    'games',
    'room',
    'heartbeat',
    'chat',
    'private-events',
    'tables',
    'tournaments',
    'schedules',
    'seasons',
    'waiting',
    'casino',
    'bots',
    'wallet',
    'timeline',
    'finance',
    'integrity',
    'removals',
    'protection',
    'table-admin',
    'game-switches',
    'room-admin',
    'links',
    'hand-links',
    'notes',
    'logs',
    'projections',
    'recovery',
    'webhooks',
    'privacy',
    'imports',
    'overview',
  ],
};

const floors = Object.keys(FLOORS);

function ruleFor(files, above) {
  const patterns = [
    { regex: above.join('|'), message: 'No import runs upward. See services/gateway/floors.js.' },
  ];
  return {
    files: [`services/gateway/src/${files}`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

/** ESLint's settings that hold the order. */
export const floorRules = floors.flatMap((floor, level) => {
  const upperFloors = [...floors.slice(level + 1), 'gateway-module'].map((name) => `^(\\.\\./)+${name}[/.]`);
  const listed = FLOORS[floor];
  if (listed.length === 0) return [ruleFor(`${floor}/**`, upperFloors)];
  const folders = readdirSync(new URL(`src/${floor}`, import.meta.url), { withFileTypes: true });
  const unlisted = folders.find((entry) => entry.isDirectory() && !listed.includes(entry.name));
  if (unlisted) throw new Error(`Give ${floor}/${unlisted.name} its place in services/gateway/floors.js.`);
  return [
    ruleFor(`${floor}/*`, upperFloors),
    ...listed.map((folder, at) =>
      ruleFor(`${floor}/${folder}/**`, [
        ...upperFloors,
        ...listed.slice(at + 1).map((name) => `^\\.\\./${name}/`),
      ]),
    ),
  ];
});
