import { CHIPS_MAX } from '@cardroom/contracts/api';
import { isKeyList } from '@cardroom/event-log';
import { z } from 'zod';
import { JOB_LIST, JOB_LIST_RULE } from './upkeep.js';

export const DEMO_CHIPS = 10_000;

const WholeNumber = z.coerce.number('must be a number').int('must be a whole number');
const Mode = z.enum(['demo', 'production'], 'must be demo or production');
const Secret = z.string('must be set').min(32, 'must have at least 32 characters');
const KeyList = z
  .string('must be set')
  .refine(isKeyList, 'must be id:key pairs between commas, each key 32 bytes in base64url');
const OptionalText = z.string().optional();

const KEY_FORM =
  'It is id:key pairs between commas, each key 32 bytes in base64url. To rotate, put a new key first and keep the old ones.';

function between(least: number, most: number): typeof WholeNumber {
  const rule = `must be from ${least} to ${most}`;
  return WholeNumber.min(least, rule).max(most, rule);
}

function address(schemes: RegExp, example: string): z.ZodString {
  return z.string(`must be set, as in ${example}`).regex(schemes, `must be a URL, as in ${example}`);
}

/**
 * Every setting that a service reads. Each service's config picks its own from here, and `cardroom settings` prints
 * them all. A key such as `natsUrl` is read from `CARDROOM_NATS_URL`.
 */
export const SETTINGS = {
  mode: Mode.default('production').describe(
    'Either production, or demo, which has free chips and bots. "cardroom start" and Compose default to demo.',
  ),
  confirmMode: Mode.optional().describe(
    "Repeats the mode, once, to confirm it where the room's data suggests the other one.",
  ),
  host: z
    .string()
    .default('127.0.0.1')
    .describe('The address that a service listens on. "cardroom start" takes it only from --host.'),
  port: between(0, 65_535).describe(
    'The port that a service listens on. "cardroom start" takes it as --port, and needs none.',
  ),
  publicUrl: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://poker.example' })
    .transform((url) => new URL(url).origin)
    .optional()
    .describe(
      "The room's address as a browser reaches it, for links, single sign-on and the API's documents.",
    ),
  proxyHops: WholeNumber.min(0, 'cannot be negative')
    .optional()
    .describe(
      "How many proxies in front of the gateway are trusted to give a client's address in X-Forwarded-For. Unset, one on loopback is.",
    ),
  freeChips: between(0, CHIPS_MAX)
    .optional()
    .describe(
      `What a new account gets, and what a top-up brings a player's chips to. Unset, it is ${DEMO_CHIPS} in demo mode and 0 in production.`,
    ),
  casinoFile: OptionalText.describe("A TOML file of roulette tables and HedgeEm's settings."),
  pricingThreads: between(1, 64).default(1).describe("How many threads price HedgeEm's hole stage."),

  tokenSecret: Secret.describe('Signs tokens and invitations. It has at least 32 characters.'),
  tokenSeconds: between(1, 86_400).default(3600).describe('How long a bearer token lasts.'),
  dealerKeys: KeyList.describe(`Seals decks and the seeds of casino games. ${KEY_FORM}`),
  holeKeys: KeyList.describe(`Seals hole cards, second factors and the secrets of webhooks. ${KEY_FORM}`),
  botKey: Secret.optional().describe(
    "Lets the room's own bots sign in, and without it there are none. It has at least 32 characters.",
  ),

  postgresUrl: address(/^postgres(ql)?:\/\//, 'postgres://user:password@host/cardroom').describe(
    'The URL of Postgres.',
  ),
  redisUrl: address(/^rediss?:\/\//, 'redis://host:6379').describe(
    'The URL of Redis, for the gateway, table and casino services.',
  ),
  natsUrl: address(/^(nats|tls):\/\//, 'nats://host:4222').describe(
    'The URL of NATS, or several between commas.',
  ),
  natsReplicas: between(1, 5).default(1).describe('How many replicas a new stream has.'),
  natsStoreBytes: WholeNumber.min(1, 'must be at least 1')
    .optional()
    .describe(
      'The most that NATS may store. "cardroom start" sets it on its NATS, by default to nine tenths of the disk, and so does Compose, by default to 1 TB. A service only reports it.',
    ),
  diskFolder: OptionalText.describe(
    `A folder on the servers' disk, whose free space is reported. "cardroom start" names the data folder.`,
  ),
  leaseMs: between(500, 60_000)
    .default(4000)
    .describe('How long the games of a frozen or cut-off instance wait before another takes them over.'),

  archive: OptionalText.describe(
    'Where old commits go: a folder, s3://bucket/prefix, or off. Unset, it is "archive" in the data folder, a volume under Compose, and otherwise off.',
  ),
  archiveEndpoint: OptionalText.describe("The URL of the S3 store, without the bucket's name."),
  archiveRegion: OptionalText.describe("The bucket's region. Unset, it is us-east-1."),
  archiveAccessKey: OptionalText.describe("The bucket's access key."),
  archiveSecretKey: OptionalText.describe("The bucket's secret key."),

  upkeepJobs: z
    .string()
    .regex(JOB_LIST, JOB_LIST_RULE)
    .optional()
    .describe(
      'What is run each day: "archive,backup", either one, or "off". Unset, production runs both, and a demo only archives.',
    ),
  upkeepLateHours: WholeNumber.min(1, 'must be at least 1')
    .default(36)
    .describe('After how long without a good run a daily job is called late.'),
  reconcileSeconds: between(0, 86_400)
    .default(60)
    .describe('The time between scheduled reconciliations. 0 turns them off.'),
  fullReconcileHours: between(1, 8760)
    .default(24)
    .describe('How often a scheduled reconciliation is a full one.'),

  logLevel: z
    .enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error')
    .default('info')
    .describe('The least that is logged: debug, info, warn or error.'),
  metricsHost: OptionalText.describe(
    "The address that /metrics is served on. Unset, it is the service's own.",
  ),
  metricsPort: between(1, 65_535)
    .optional()
    .describe('The port of /metrics, which is off without it. "cardroom start" takes it as --metrics-port.'),
};

export function variableOf(key: PropertyKey): string {
  return `CARDROOM_${String(key).replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}
