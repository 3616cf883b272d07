import assert from 'node:assert';
import { Socket } from 'node:net';
import { StoreTimeoutError } from '@cardroom/event-log';
import pg from 'pg';

const TICK_MS = 1000;
const KEEP_ALIVE_MS = 10_000;
const ASK_MS = 4000;
const GOODBYE_MS = 2000;

/** How long a statement may go without a byte passing. */
export interface SilenceLimits {
  /** How often the server is asked, on another connection, whether it is at work on the statement. */
  readonly askSeconds: number;
  /** The limit on silence while the server does not report the statement as running. */
  readonly idleSeconds: number;
  /** The limit on silence in any case, since a backend that froze in mid-statement still shows as running. */
  readonly busySeconds: number;
}

export const USUAL_WORK: SilenceLimits = { askSeconds: 2, idleSeconds: 5, busySeconds: 15 };
/** For statements whose time grows with the room's history. */
export const LONG_WORK: SilenceLimits = { askSeconds: 5, idleSeconds: 20, busySeconds: 6 * 60 * 60 };

const OUR_BACKEND = `from pg_stat_activity
  where pid = $1 and usename = session_user and application_name = current_setting('application_name')`;

/**
 * A connection that is destroyed when Postgres falls silent, as after a failover that sends no reset. No timeout in
 * the server can do that, and pg's `query_timeout` keeps the connection. The statement that is cut off may have
 * taken effect, a COMMIT too, so its caller must ask again under the same id.
 */
export class PostgresConnection extends pg.Client {
  deadline = LONG_WORK;
  /** Why it was destroyed, if it was. */
  timeout: StoreTimeoutError | undefined;
  /** Counted in ticks, not by the clock, so that a stall of this process is not taken for one of Postgres. */
  silentSeconds = 0;
  private lastBusyAtSecond = 0;
  private bytesPassed = 0;

  // pg keeps these two, and leaves them out of its types.
  declare private readonly readyForQuery: boolean;
  declare private readonly processID: number;

  constructor(private readonly settings: pg.ClientConfig = {}) {
    super({ ...settings, keepAlive: true, keepAliveInitialDelayMillis: KEEP_ALIVE_MS });
    // Without a listener, a restart of Postgres would end the process. The running statement fails too, and reports the
    // error.
    this.on('error', () => undefined);
    this.once('connect', () => {
      const timer = setInterval(() => this.tick(), TICK_MS).unref();
      this.once('end', () => clearInterval(timer));
    });
  }

  destroy(reason: Error): void {
    this.socket.destroy(reason);
  }

  private get socket(): Socket {
    const { stream } = this.connection;
    assert(stream instanceof Socket);
    return stream;
  }

  private tick(): void {
    const { socket, deadline } = this;
    const bytesPassed = socket.bytesRead + socket.bytesWritten;
    // Bytes that lie unread mean that it is this side that is slow, as when a backup waits for its disk.
    const isWaiting = (!this.readyForQuery && socket.readableLength === 0) || socket.writableEnded;
    if (!isWaiting || bytesPassed !== this.bytesPassed) {
      this.bytesPassed = bytesPassed;
      this.silentSeconds = this.lastBusyAtSecond = 0;
      return;
    }
    const seconds = ++this.silentSeconds;
    if (socket.writableEnded) {
      // A frozen backend never answers a goodbye.
      if (seconds * TICK_MS >= GOODBYE_MS) socket.destroy();
    } else if (seconds >= deadline.busySeconds || seconds - this.lastBusyAtSecond >= deadline.idleSeconds) {
      this.cutOff();
    } else if (seconds % deadline.askSeconds === 0) {
      void this.isBackendBusy().then((isBusy) => {
        if (isBusy && this.bytesPassed === bytesPassed) this.lastBusyAtSecond = this.silentSeconds;
      });
    }
  }

  private cutOff(): void {
    this.timeout = new StoreTimeoutError(
      `Postgres gave no answer for ${this.silentSeconds} s, so the outcome is not known.`,
    );
    this.destroy(this.timeout);
    // Left alone, the backend would keep its locks, or its place in a queue for one, and might run the statement late.
    this.askServer(`select pg_terminate_backend(pid) ${OUR_BACKEND}`).catch(() => undefined);
  }

  /**
   * Whether Postgres is still running the statement. True too if it answers but cannot tell, as when it has no
   * connection to spare.
   */
  private isBackendBusy(): Promise<boolean> {
    const busy = `select ${OUR_BACKEND} and state not like 'idle%' and wait_event_type is distinct from 'Client'`;
    return this.askServer(busy).then(
      (rows) => rows !== 0,
      (error: unknown) => error instanceof pg.DatabaseError,
    );
  }

  /** Runs a statement about this connection's backend, and counts its rows. */
  private async askServer(statement: string): Promise<number | undefined> {
    const other = new pg.Client(this.settings).on('error', () => undefined);
    const timer = setTimeout(() => other.connection.stream.destroy(), ASK_MS).unref();
    try {
      await other.connect();
      // A pooler in between gives its clients ids of its own, by which no backend can be found.
      const { rows } = await other.query<{ pid: number }>('select pg_backend_pid() as pid');
      if (rows[0]?.pid !== (other as { processID?: number }).processID) return undefined;
      return (await other.query(statement, [this.processID])).rows.length;
    } finally {
      void other.end().finally(() => clearTimeout(timer));
    }
  }
}
