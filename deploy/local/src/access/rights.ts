/** The room's own secrets, under the names that the services read them by. */
export const ROOM_KEYS = [
  'CARDROOM_TOKEN_SECRET',
  'CARDROOM_DEALER_KEYS',
  'CARDROOM_HOLE_KEYS',
  'CARDROOM_BOT_KEY',
] as const;
export type RoomKey = (typeof ROOM_KEYS)[number];
export type RoomKeys = Readonly<Record<RoomKey, string>>;

export type ServiceName = 'wallet' | 'table' | 'seating' | 'casino' | 'gateway';

/** All that one service may touch. Whatever is not named here, the servers refuse it. */
interface Rights {
  /** It appends to the log of its own name, and reads the archive. */
  readonly hasLog: boolean;
  /** It runs that log's aggregates, and so keeps their snapshots and active set. */
  readonly hosts: boolean;
  /** Other services whose logs it reads. */
  readonly reads: readonly ServiceName[];
  /** Other services that it sends calls and commands to. */
  readonly asks: readonly ServiceName[];
  /** The first words of the subjects that it broadcasts on, besides `notice`, which is everyone's. */
  readonly broadcasts: readonly string[];
  /** The kinds of topic that it sends frames on. Only the gateway hears them. */
  readonly shows: readonly string[];
  /** The Postgres schema that it owns. */
  readonly schema: string;
  /** Its migrations make further schemas. */
  readonly makesSchemas?: true;
  readonly usesRedis: boolean;
  readonly keys: readonly RoomKey[];
}

const GAME = { hasLog: true, hosts: true, reads: [], broadcasts: [], usesRedis: false } as const;

/** The launcher, Compose and the Helm chart all follow this. After a change, run `npm run deploy:generate`. */
export const RIGHTS: Readonly<Record<ServiceName, Rights>> = {
  wallet: {
    hasLog: true,
    hosts: false,
    reads: ['table', 'seating', 'casino'],
    asks: [],
    broadcasts: [],
    shows: ['player'],
    schema: 'wallet',
    makesSchemas: true,
    usesRedis: false,
    keys: [],
  },
  table: {
    ...GAME,
    asks: ['wallet', 'seating', 'gateway'],
    shows: ['table', 'lobby'],
    schema: 'tables',
    usesRedis: true,
    keys: ['CARDROOM_DEALER_KEYS', 'CARDROOM_HOLE_KEYS'],
  },
  seating: {
    ...GAME,
    asks: ['wallet', 'table', 'gateway'],
    shows: ['seating', 'player'],
    schema: 'seating',
    keys: [],
  },
  casino: {
    ...GAME,
    asks: ['wallet'],
    shows: ['casino'],
    schema: 'casino',
    usesRedis: true,
    keys: ['CARDROOM_DEALER_KEYS'],
  },
  gateway: {
    hasLog: false,
    hosts: false,
    reads: [],
    asks: ['wallet', 'table', 'seating', 'casino'],
    broadcasts: ['heartbeat', 'presence'],
    shows: ['chat', 'player'],
    schema: 'gateway',
    usesRedis: true,
    keys: ['CARDROOM_TOKEN_SECRET', 'CARDROOM_HOLE_KEYS', 'CARDROOM_BOT_KEY'],
  },
};

export const SERVICE_NAMES = Object.keys(RIGHTS) as readonly ServiceName[];

/** The NATS user that may do anything: migrations, backups and people use it, and no service does. */
export const OPERATOR = 'operator';

/** The Postgres role that reads the books, and the login that dashboards hold it by. */
export const FINANCE = 'finance';

export type NatsLogin = ServiceName | typeof OPERATOR;
export type PostgresLogin = ServiceName | typeof FINANCE;

export const NATS_LOGINS: readonly NatsLogin[] = [OPERATOR, ...SERVICE_NAMES];
export const POSTGRES_LOGINS: readonly PostgresLogin[] = [...SERVICE_NAMES, FINANCE];
