import { setTimeout as sleep } from 'node:timers/promises';
import { type BotSeat, CardroomClient, everyItem } from '@cardroom/client';
import { openDemoTables } from './demo-tables.js';
import { type BotContext, isRefusal, logged, signIn } from './bot-context.js';
import { SeatedBot } from './seated-bot.js';
import { SitAndGos } from './sit-and-gos.js';

const HOST_NAME = 'Cardroom Host';
const POLL_EVERY_MS = 1000;
const BOTS_MAX = 500;

/** Keeps one bot at work for each request that the gateway lists. */
export class Roster {
  readonly #host: CardroomClient;
  readonly #bots = new Map<string, SeatedBot>();
  readonly #sitAndGos: SitAndGos;
  #hasOpened = false;

  constructor(private readonly context: BotContext) {
    // The next poll is the retry.
    this.#host = new CardroomClient({ url: context.url, timing: { retryForMs: 0 } });
    this.#sitAndGos = new SitAndGos(this.#host, context);
  }

  /** Never returns. It rejects only if the gateway refuses the key, which no waiting would mend. */
  async run(): Promise<never> {
    let wasFailing = false;
    for (;;) {
      try {
        await this.#poll();
        if (wasFailing) this.context.log.info('The gateway answers again');
        wasFailing = false;
      } catch (error) {
        if (isRefusal(error) && !this.#host.session.get() && !this.#hasOpened) throw error;
        if (!wasFailing) this.context.log.warn(logged(error), 'Waiting for the gateway');
        wasFailing = true;
      }
      for (const bot of this.#bots.values()) bot.tend();
      if (this.#hasOpened) this.#sitAndGos.tend();
      await sleep(POLL_EVERY_MS);
    }
  }

  async #poll(): Promise<void> {
    await signIn(this.#host, HOST_NAME, this.context);
    if (!this.#hasOpened) {
      await openDemoTables(this.#host, this.context.log);
      this.#hasOpened = true;
      this.context.log.info('The demo tables are open');
    }
    const requests = await this.#requests();
    for (const [id, bot] of this.#bots) {
      if (!requests.has(id)) bot.dismiss();
      if (!bot.isGone) continue;
      if (requests.delete(id)) await this.#host.api.dropBotSeat({ id });
      this.#bots.delete(id);
      bot.close();
    }
    const hostId = this.#host.session.get()?.player.id ?? '';
    for (const [id, request] of requests) {
      if (this.#bots.size >= BOTS_MAX) break;
      if (!this.#bots.has(id)) this.#bots.set(id, new SeatedBot(request, this.context, hostId));
    }
  }

  async #requests(): Promise<Map<string, BotSeat>> {
    const requests = new Map<string, BotSeat>();
    for await (const request of everyItem((cursor) => this.#host.api.botSeats({ cursor, limit: 100 }))) {
      requests.set(request.id, request);
    }
    return requests;
  }
}
