import { once, setMaxListeners } from 'node:events';
import { type Lease, Leases, pause, sharedGauge } from '@cardroom/event-log';
import { InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Deliveries } from './deliveries.js';
import { Feeds, hasFeed } from './feeds.js';
import { Sender } from './sender.js';
import { countDeliveries, countDeliveriesFromZero } from './webhook-metrics.js';
import { Webhooks } from './webhooks.js';

const LIST_EVERY_MS = 1000;
const COLLECT_EVERY_MS = 500;
/** The rest between a backlog's pages, since the service that reads them is also dealing. */
const CATCH_UP_REST_MS = 100;
const PRUNE_EVERY_MS = 30_000;
const RETRY_MS = 1000;

/** It is run again and again, until its lease ends. */
type Task = (lease: Lease) => Promise<void>;

/** Runs the webhooks on the one gateway that holds the lease. Each has tasks of its own, which wait for nothing else. */
@Injectable()
export class WebhookDuty implements OnModuleInit {
  constructor(
    private readonly leases: Leases,
    private readonly webhooks: Webhooks,
    private readonly feeds: Feeds,
    private readonly sender: Sender,
    private readonly deliveries: Deliveries,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    countDeliveriesFromZero();
    sharedGauge(
      'webhook.queue',
      'Webhook deliveries that are pending, and failed ones that an admin can retry',
      async () => (await this.deliveries.counts()).map(({ state, count }) => [count, { state }]),
    );
    // A shutdown must not wait for a service or a database that is down. Every step can be repeated.
    this.leases.share('webhooks', async (lease) => {
      await Promise.race([once(lease.signal, 'abort'), this.supervise(lease)]);
    });
  }

  private async supervise(lease: Lease): Promise<void> {
    const running = new Map<string, AbortController>();
    lease.signal.addEventListener('abort', () => running.forEach((stop) => stop.abort()));
    await this.repeat('list', lease, async ({ signal }) => {
      const wanted = await this.tasks();
      for (const [name, stop] of running) {
        if (wanted.has(name)) continue;
        stop.abort();
        running.delete(name);
      }
      for (const [name, task] of wanted) {
        if (running.has(name) || signal.aborted) continue;
        const stop = new AbortController();
        // Each request under way listens for it.
        setMaxListeners(0, stop.signal);
        running.set(name, stop);
        void this.repeat(
          name,
          { signal: stop.signal, isHeld: () => !stop.signal.aborted && lease.isHeld() },
          task,
        );
      }
      await pause(LIST_EVERY_MS, signal);
    });
  }

  private async tasks(): Promise<Map<string, Task>> {
    const tasks = new Map<string, Task>();
    for (const { id, type } of await this.webhooks.subscriptions()) {
      tasks.set(`${id} send`, (lease) => this.sender.run(id, lease));
      tasks.set(`${id} prune`, async ({ signal }) => {
        countDeliveries('dropped', await this.deliveries.prune(id));
        await pause(PRUNE_EVERY_MS, signal);
      });
      if (!hasFeed(type)) continue;
      tasks.set(`${id} ${type}`, async ({ signal }) => {
        await pause((await this.feeds.collect(id, type)) ? CATCH_UP_REST_MS : COLLECT_EVERY_MS, signal);
      });
    }
    return tasks;
  }

  private async repeat(name: string, lease: Lease, task: Task): Promise<void> {
    for (let isFailing = false; !lease.signal.aborted;) {
      try {
        await task(lease);
        isFailing = false;
      } catch (err) {
        if (!isFailing) this.logger.warn({ err, task: name }, 'Webhooks are held up, and will catch up');
        isFailing = true;
        await pause(RETRY_MS, lease.signal);
      }
    }
  }
}
