import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { CasinoConfig } from '../../../services/casino/src/config/config.js';
import { casinoSchema } from '../../../services/casino/src/listings/schema.js';
import { createProgram } from '../../../services/cli/src/program.js';
import { GatewayConfig } from '../../../services/gateway/src/config.js';
import { asyncApiDocument } from '../../../services/gateway/src/documents/asyncapi.js';
import { openApiDocument } from '../../../services/gateway/src/documents/openapi.js';
import { statusOf } from '../../../services/gateway/src/http/problem.js';
import { gatewaySchema } from '../../../services/gateway/src/schema.js';
import { SeatingConfig } from '../../../services/seating/src/config.js';
import { seatingSchema } from '../../../services/seating/src/schema.js';
import { TableConfig } from '../../../services/table/src/config.js';
import { tablesSchema } from '../../../services/table/src/histories/schema.js';
import { WalletConfig } from '../../../services/wallet/src/config.js';
import { walletSchema } from '../../../services/wallet/src/database/migrations/index.js';
import { ROOT } from '../../support/root.js';
import { breaksBetween } from './breaks.js';
import { commandsIn } from './commands.js';
import { type AsyncApi, messagesIn, type OpenApi, routesIn } from './documents.js';
import { exportedTypes } from './exported-types.js';
import { digestsOf, migrationBreaks } from './migrations.js';
import { imageOf, PROTO, protoBreaks } from './proto.js';
import type { Catalogue, Shape } from './shape.js';
import { codesIn, productSource, variablesIn } from './source-names.js';

export interface Interface<Description> {
  /** As it is now, in plain JSON. A release keeps this, so its form may only be added to. */
  describe(): Promise<Description>;
  breaks(released: Description, present: Description): string[];
}

function held<Description>(
  describe: () => unknown,
  breaks: Interface<Description>['breaks'],
): Interface<Description> {
  return { describe: async () => JSON.parse(JSON.stringify(await describe())), breaks };
}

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
  proto: held(() => imageOf(PROTO), protoBreaks),
  openapi: held<OpenApi>(openApiDocument, (released, now) =>
    breaksBetween(routesIn(released), routesIn(now)),
  ),
  asyncapi: held<AsyncApi>(asyncApiDocument, (released, now) =>
    breaksBetween(messagesIn(released), messagesIn(now)),
  ),
  codes: held(codes, breaksBetween),
  exports: held(packageTypes, breaksBetween),
  commands: held(() => commandsIn(createProgram()), breaksBetween),
  settings: held(settings, breaksBetween),
  migrations: held(
    () => digestsOf([gatewaySchema, tablesSchema, seatingSchema, casinoSchema, walletSchema]),
    migrationBreaks,
  ),
};
