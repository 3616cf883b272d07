import { Keyring, type Lease, pause, Signal } from '@cardroom/event-log';
import { InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Deliveries, type Due } from './deliveries.js';
import { Payloads } from './payloads.js';
import { post, type Result } from './post.js';
import { openSecret, signedHeaders } from './signing.js';
import { countDeliveries } from './webhook-metrics.js';

/** Counted for each webhook, so that a receiver which hangs delays no other. */
const REQUESTS_AT_ONCE = 8;
const LOOK_MS = 250;
/** A long queue in which nothing is due is slow to look through. This keeps that to a twentieth of the time. */
const REST_PER_LOOK = 20;
/** A receiver that refuses at once would otherwise be asked as fast as the gateway can go. */
const REST_AFTER_FAILURE_MS = 500;

const OUTCOME_OF = { delivered: 'delivered', pending: 'retried', failed: 'given_up' } as const;

/** Sends what is queued. A delivery stays pending until its answer is recorded, so after a crash it is sent again. */
@Injectable()
export class Sender {
  constructor(
    private readonly deliveries: Deliveries,
    private readonly payloads: Payloads,
    private readonly keyring: Keyring,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  /** Serves one webhook until the lease ends. */
  async run(webhookId: string, lease: Lease): Promise<void> {
    const busy = new Map<string, Promise<void>>();
    const freed = new Signal();
    let ended = 0;
    const wake = (): void => freed.notify();
    lease.signal.addEventListener('abort', wake);
    try {
      while (!lease.signal.aborted) {
        const [startedMs, endedBefore, free] = [performance.now(), ended, REQUESTS_AT_ONCE - busy.size];
        const due = free > 0 ? await this.deliveries.due(webhookId, [...busy.keys()], free) : [];
        for (const each of due) {
          const sending = this.deliver(each, lease).finally(() => {
            busy.delete(each.aggregate);
            ended += 1;
            wake();
          });
          busy.set(each.aggregate, sending);
        }
        const restMs = Math.max(LOOK_MS, REST_PER_LOOK * (performance.now() - startedMs));
        if (ended === endedBefore && lease.isHeld()) await freed.wait(Math.min(restMs, 10 * LOOK_MS));
        else if (!lease.isHeld()) await pause(LOOK_MS, lease.signal);
      }
    } finally {
      lease.signal.removeEventListener('abort', wake);
      await Promise.all(busy.values());
    }
  }

  private async deliver(due: Due, lease: Lease): Promise<void> {
    try {
      const result = await this.send(due, lease);
      // A request that the lease's end cut off is no failure of the receiver's.
      if (!result || (result.failure !== null && lease.signal.aborted)) return;
      const state = await this.deliveries.record(due.number, result);
      if (state) countDeliveries(OUTCOME_OF[state]);
      if (state === 'failed')
        this.logger.warn(
          { webhookId: due.webhookId, eventId: due.event.id, ...result },
          'A delivery was given up',
        );
      if (result.failure === null) return;
    } catch (err) {
      this.logger.warn({ err, webhookId: due.webhookId }, 'A delivery will be tried again');
    }
    await pause(REST_AFTER_FAILURE_MS, lease.signal);
  }

  private async send(
    { webhookId, url, event, sealedSecrets }: Due,
    lease: Lease,
  ): Promise<Result | undefined> {
    const secrets = sealedSecrets.flatMap((sealed) => openSecret(this.keyring, webhookId, sealed) ?? []);
    if (secrets.length === 0) return { status: null, failure: 'secret' };
    const body = JSON.stringify((await this.payloads.among([event]))(event));
    if (!lease.isHeld()) return undefined;
    const headers = signedHeaders(secrets, { id: event.id, body, nowMs: Date.now() });
    return post({ url, headers, body, signal: lease.signal });
  }
}
