import { randomInt } from 'node:crypto';
import { humanPace, plausible, play } from '@cardroom/bots';
import { type BotSeat, CardroomClient, type Table, type TableView } from '@cardroom/client';
import type { Logger } from 'pino';
import { buyInFor, type Chore, nextChore } from './chores.js';
import { afford, type BotContext, isRefusal, logged, signIn } from './bot-context.js';

/**
 * A bot gives up after this many refusals in a row. A single one may be a race, such as a seat just taken or a
 * cash-out not yet paid.
 */
const REFUSALS_MAX = 3;
const DEMO_RETRY_MS = 60_000;

/** One bot, with its own account and socket, at the table that asked for it. */
export class SeatedBot {
  /** It has left for good, and its request can be dropped. */
  isGone = false;
  readonly #client: CardroomClient;
  readonly #table: Table;
  readonly #log: Logger;
  readonly #stopPlaying: () => void;
  #isBusy = false;
  #isDismissed = false;
  #refusals = 0;
  #idleUntil = 0;
  #sawPersonAt = Date.now();

  constructor(
    private readonly request: BotSeat,
    private readonly context: BotContext,
    /** Who hosts the demo tables. */
    private readonly demoHostId: string,
  ) {
    this.#log = context.log.child({ bot: request.name, tableId: request.tableId });
    this.#client = new CardroomClient({ url: context.url });
    this.#table = this.#client.table(request.tableId, request.invite || undefined);
    this.#table.onStep(({ message }) => {
      const isOwn =
        message.type === 'player_left' && message.playerId === this.#client.session.get()?.player.id;
      if (isOwn && message.reason === 'removed') this.dismiss();
    });
    this.#stopPlaying = play(this.#table, {
      strategy: plausible,
      random: (bound) => randomInt(bound),
      pace: humanPace,
      onError: (error) => this.#log.warn(logged(error), 'An action failed'),
    });
  }

  dismiss(): void {
    this.#isDismissed = true;
  }

  /** Starts the next chore, unless one is under way. Whatever fails is tried afresh at a later call. */
  tend(): void {
    if (this.#isBusy || this.isGone || Date.now() < this.#idleUntil) return;
    this.#isBusy = true;
    this.#tend()
      .catch((error: unknown) => this.#failed(error))
      .finally(() => (this.#isBusy = false));
  }

  /** Stops playing and disconnects, without leaving the table. */
  close(): void {
    this.#stopPlaying();
    this.#client.close();
  }

  get #isAtDemoTable(): boolean {
    return this.#table.state.get().view?.hostId === this.demoHostId;
  }

  async #tend(): Promise<void> {
    await signIn(this.#client, this.request.name, this.context);
    const view = await this.#table.ready();
    if (view.seats.some(({ player }) => !player.isBot)) this.#sawPersonAt = Date.now();
    const chore = this.#isDismissed
      ? 'quit'
      : nextChore({
          view,
          seat: this.#table.state.get().seat,
          isDemoTable: this.#isAtDemoTable,
          withoutPeopleMs: Date.now() - this.#sawPersonAt,
        });
    if (chore === null) return;
    await this.#do(chore, view);
    this.#refusals = 0;
    this.#log.debug({ chore }, 'Done');
  }

  async #do(chore: Chore, view: TableView): Promise<void> {
    const { seat } = this.#table.state.get();
    switch (chore) {
      case 'join': {
        // A bot that gave up its seat a short while ago must bring back what it left with.
        const { id, invite } = this.#table;
        const settings = { ...view.settings, ...(await this.#client.api.buyInTerms({ id, invite })) };
        return this.#table.join({ buyIn: await afford(this.#client, buyInFor({ ...view, settings })) });
      }
      case 'rebuy':
        return this.#table.rebuy(await afford(this.#client, buyInFor(view) - (seat?.stack ?? 0)));
      case 'sit_in':
        return this.#table.sitIn();
      case 'sit_out':
        return this.#table.sitOut();
      case 'run_it_twice':
        return this.#table.setPreferences({ runItTwice: true });
      case 'stand_up':
        return this.#table.leave();
      case 'quit':
        if (seat && !seat.leaving) await this.#table.leave();
        this.isGone = true;
    }
  }

  #failed(error: unknown): void {
    this.#log.warn(logged(error), 'A chore failed');
    if (!isRefusal(error) || ++this.#refusals < REFUSALS_MAX) return;
    // Nobody would ask again for a demo table's bot, so it never gives up.
    if (this.#isAtDemoTable) this.#idleUntil = Date.now() + DEMO_RETRY_MS;
    else if (this.#isDismissed) this.isGone = true;
    else this.dismiss();
  }
}
