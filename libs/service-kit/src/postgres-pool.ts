import assert from 'node:assert';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from './logger.js';
import { type SilenceLimits, PostgresConnection, USUAL_WORK } from './postgres-connection.js';

const CONNECT_MS = 5000;
const STALLED_SECONDS = 2;
/**
 * How long the pool counts as stalled after a timeout: long enough for a retry to stall too, so that health does not
 * flicker.
 */
const AFTER_TIMEOUT_MS = 5000;

/** Makes Postgres probe us too, so that it frees the locks of an instance whose machine has vanished. */
const SERVER_KEEP_ALIVE =
  'set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3';

function ours(client: pg.ClientBase): PostgresConnection {
  assert(client instanceof PostgresConnection);
  return client;
}

/** A service's connections to Postgres, and what they show of its health. */
export class Pool {
  private readonly pool: pg.Pool;
  private readonly idle = new Set<PostgresConnection>();
  private readonly lent = new Set<PostgresConnection>();
  private timedOutAtMs = -Infinity;

  constructor(
    config: pg.PoolConfig,
    private readonly logger: Logger,
  ) {
    this.pool = new pg.Pool({
      ...config,
      Client: PostgresConnection,
      connectionTimeoutMillis: CONNECT_MS,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool waits for it, whatever its type says
      onConnect: (client) => {
        ours(client).deadline = USUAL_WORK;
        return client.query(SERVER_KEEP_ALIVE);
      },
    });
    this.pool.on('error', (err) => logger.warn({ err }, 'A Postgres connection was lost'));
    this.pool.on('remove', (client) => this.idle.delete(ours(client)));
  }

  /** Whether the work itself is held up. A new connection may answer at once while the old ones hang. */
  get isStalled(): boolean {
    return (
      performance.now() - this.timedOutAtMs < AFTER_TIMEOUT_MS ||
      [...this.lent].some(
        ({ deadline, silentSeconds }) => deadline === USUAL_WORK && silentSeconds >= STALLED_SECONDS,
      )
    );
  }

  /** The pool as Kysely takes it, lending connections under one deadline. */
  under(deadline: SilenceLimits): PostgresPool {
    return { connect: () => this.lend(deadline), end: () => this.pool.end() };
  }

  private async lend(deadline: SilenceLimits): Promise<PostgresPoolClient> {
    const client = await this.pool.connect();
    const connection = ours(client);
    connection.deadline = deadline;
    this.idle.delete(connection);
    this.lent.add(connection);
    // The rollback that follows a timeout fails too, and its error would hide the cause.
    const query = (text: string, values?: unknown[]): Promise<unknown> =>
      connection.query(text, values).catch((error: unknown) => {
        throw connection.timeout ?? error;
      });
    return {
      query: query as PostgresPoolClient['query'],
      release: (discard?: boolean) => {
        this.lent.delete(connection);
        if (connection.timeout) this.afterTimeout(connection.timeout);
        else this.idle.add(connection);
        client.release(discard);
      },
    };
  }

  /**
   * Destroys the idle connections too. They most likely lead to the same dead server, and each would cost a timeout to
   * find out.
   */
  private afterTimeout(err: Error): void {
    this.logger.error({ err }, 'A Postgres connection was cut off');
    this.timedOutAtMs = performance.now();
    for (const connection of this.idle) connection.destroy(err);
  }
}
