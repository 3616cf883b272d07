import { setTimeout as sleep } from 'node:timers/promises';
import { type Bus, type Logger, oneAtATime } from '@cardroom/service-kit';

const READ_EVERY_MS = 2000;
/** Requests go on with what was last read rather than wait longer than this for Postgres or NATS. */
const WAIT_MS = 1000;

export function waitBriefly(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work.catch(() => undefined), sleep(WAIT_MS, undefined, { ref: false })]);
}

/**
 * Keeps something from Postgres in every gateway's memory. A notice on NATS makes them all read it again at once,
 * and since a notice can be lost, they also read it every two seconds.
 */
export class PostgresMirror {
  /** Resolves once the notices heard so far are in force. */
  noticesRead: Promise<unknown> = Promise.resolve();
  /** Reads from Postgres, one read at a time, so that an old answer never replaces a newer one. */
  private readonly refresh = oneAtATime(() => this.read());
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly subject: string,
    private readonly read: () => Promise<void>,
    private readonly bus: Bus,
    private readonly logger: Logger,
  ) {}

  async start(): Promise<void> {
    let failing = false;
    const follow = (): Promise<unknown> =>
      this.refresh().then(
        () => (failing = false),
        (err: unknown) => {
          if (!failing) this.logger.warn({ err, subject: this.subject }, 'What was last read stays in force');
          failing = true;
        },
      );
    this.bus.listen(this.subject, () => {
      this.noticesRead = waitBriefly(follow());
    });
    await this.refresh();
    this.timer = setInterval(() => void follow(), READ_EVERY_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Call once a change is stored. When it returns, the change is in force on this gateway, and the others have been told. */
  async changed(): Promise<void> {
    this.bus.nats.publish(this.subject);
    await Promise.all([this.refresh(), waitBriefly(this.bus.nats.flush())]);
  }
}
