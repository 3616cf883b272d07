import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { CasinoConfig } from '../../../services/casino/src/config/config.js';
import { casinoSchema } from '../../../services/casino/src/listings/schema.js';
import { createProgram } from '../../../services/cli/src/program.js';
import { GatewayConfig } from '../../../services/gateway/src/base/config.js';
import { asyncApiDocument } from '../../../services/gateway/src/features/documents/asyncapi.js';
import { openApiDocument } from '../../../services/gateway/src/features/documents/openapi.js';
import { statusOf } from '../../../services/gateway/src/transport/http/problem.js';
import { gatewaySchema } from '../../../services/gateway/src/base/storage/schema.js';
import { SeatingConfig } from '../../../services/seating/src/config.js';
import { seatingSchema } from '../../../services/seating/src/schema.js';
import { TableConfig } from '../../../services/table/src/config.js';
import { tablesSchema } from '../../../services/table/src/histories/schema.js';
import { WalletConfig } from '../../../services/wallet/src/config.js';
import { walletSchema } from '../../../services/wallet/src/database/migrations/index.js';
import { ROOT } from '../../support/root.js';
import { type Break, breaksBetween, type Naming } from './breaks.js';
import { commandNaming, commandsIn } from './commands.js';
import {
  type AsyncApi,
  MESSAGE_NAMING,
  messagesIn,
  type OpenApi,
  ROUTE_NAMING,
  routesIn,
} from './documents.js';
import { exportedTypes } from './exported-types.js';
import { digestsOf, migrationBreaks } from './migrations.js';
import { imageOf, PROTO, protoBreaks } from './proto.js';
import type { Catalogue, Shape } from './shape.js';
import { codesIn, productSource, variablesIn } from './source-names.js';

export interface Interface<Description> {
  /** As it is now, in plain JSON. A release keeps this, so its form may only be added to. */
  describe(): Promise<Description>;
  /** `shown` has the names in the release's user docs. */
  breaks(released: Description, present: Description, shown: ReadonlySet<string>): Break[];
}

function held<Description>(
  describe: () => unknown,
  breaks: Interface<Description>['breaks'],
): Interface<Description> {
  return { describe: async () => JSON.parse(JSON.stringify(await describe())), breaks };
}

/** What a release stored must open in every later one, so no upgrade step allows these breaks. */
function stored<Description>(
  describe: () => unknown,
  breaks: (released: Description, present: Description) => string[],
): Interface<Description> {
  return held(describe, (released, present) => breaks(released, present).map((text) => ({ text })));
}

function documented(
  describe: () => Catalogue,
  naming: (shown: ReadonlySet<string>) => Naming,
): Interface<Catalogue> {
  return held(describe, (released, present, shown) => breaksBetween(released, present, naming(shown)));
}

/** An export's key has its module first. */
export const plainNaming = (shown: ReadonlySet<string>): Naming => ({
  ofEntry: (key) => key.split(' ').at(-1)!,
  ofField: (key) => key,
  isShown: (name) => shown.has(name),
});

/** A service's config has the key `natsUrl` for `CARDROOM_NATS_URL`. */
const settingNaming = (shown: ReadonlySet<string>): Naming => ({
  ofEntry: (key) => key,
  ofField: (key) => `CARDROOM_${key.replace(/[A-Z]/g, '_$&').toUpperCase()}`,
  isShown: (name) => !name.startsWith('CARDROOM_') || shown.has(name),
});

const CONFIGS = {
  gateway: GatewayConfig,
  table: TableConfig,
  seating: SeatingConfig,
  casino: CasinoConfig,
  wallet: WalletConfig,
};

function packageTypes(): Catalogue {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const modules = Object.entries<{ types?: string }>(exports).flatMap(([path, { types }]) =>
    types ? [[join('cardroom', path), join(ROOT, types)]] : [],
  );
  return exportedTypes({
    modules: Object.fromEntries(modules),
    handedBack: ['Check', 'GameState', 'Proof', 'RouletteBet', 'Session', 'TableMessage', 'TableView'],
    // `Api` has what the routes promise, and each release's own snapshot is restored.
    opaque: ['Routes', 'Route', 'Snapshot'],
  });
}

/** A service's settings have ranges and defaults. The launcher's and the command's have only names. */
function settings(): Catalogue {
  const entries: Catalogue['entries'] = {};
  for (const name of variablesIn(productSource())) entries[name] = { use: 'named', shape: {} };
  for (const [service, config] of Object.entries(CONFIGS))
    entries[service] = { use: 'sent', shape: z.toJSONSchema(config, { io: 'input' }) as Shape };
  return { entries };
}

function codes(): Catalogue {
  const entries: Catalogue['entries'] = {};
  for (const code of codesIn(productSource()))
    entries[code] = { use: 'received', shape: { type: 'number', const: statusOf(code) } };
  return { entries };
}

/** By the name of its file in a release's folder. */
export const INTERFACES = {
  proto: stored(() => imageOf(PROTO), protoBreaks),
  openapi: held<OpenApi>(openApiDocument, (released, now) =>
    breaksBetween(routesIn(released), routesIn(now), ROUTE_NAMING),
  ),
  asyncapi: held<AsyncApi>(asyncApiDocument, (released, now) =>
    breaksBetween(messagesIn(released), messagesIn(now), MESSAGE_NAMING),
  ),
  codes: documented(codes, plainNaming),
  exports: documented(packageTypes, plainNaming),
  commands: documented(() => commandsIn(createProgram()), commandNaming),
  settings: documented(settings, settingNaming),
  migrations: stored(
    () => digestsOf([gatewaySchema, tablesSchema, seatingSchema, casinoSchema, walletSchema]),
    migrationBreaks,
  ),
};
