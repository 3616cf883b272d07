import { readdirSync } from 'node:fs';

/** The gateway's layers and their folders, from the bottom. A folder may import only from those listed before it. */
const LAYERS = {
  base: [],
  transport: [],
  members: [
    'admin-log',
    'room-settings',
    'accounts',
    'access',
    'sessions',
    'codes',
    'admission',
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

const layers = Object.keys(LAYERS);

function ruleFor(files, above) {
  const patterns = [
    { regex: above.join('|'), message: 'No import runs upward. See services/gateway/layers.js.' },
  ];
  return {
    files: [`services/gateway/src/${files}`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

/** ESLint's settings that hold the order. */
export const layerRules = layers.flatMap((layer, level) => {
  const upperLayers = [...layers.slice(level + 1), 'gateway-module'].map((name) => `^(\\.\\./)+${name}[/.]`);
  const listed = LAYERS[layer];
  if (listed.length === 0) return [ruleFor(`${layer}/**`, upperLayers)];
  const folders = readdirSync(new URL(`src/${layer}`, import.meta.url), { withFileTypes: true });
  const unlisted = folders.find((entry) => entry.isDirectory() && !listed.includes(entry.name));
  if (unlisted) throw new Error(`Give ${layer}/${unlisted.name} its place in services/gateway/layers.js.`);
  return [
    ruleFor(`${layer}/*`, upperLayers),
    ...listed.map((folder, at) =>
      ruleFor(`${layer}/${folder}/**`, [
        ...upperLayers,
        ...listed.slice(at + 1).map((name) => `^\\.\\./${name}/`),
      ]),
    ),
  ];
});
