import {
  type CardroomClient,
  everyItem,
  type NewTournament,
  type Standing,
  type TournamentSummary,
} from '@cardroom/client';
import { type BotContext, isRefusal, logged } from './bot-context.js';
import { Regular } from './regular.js';

const DEMO: NewTournament = {
  name: 'Six-Handed Sprint',
  mode: 'online',
  format: 'sit_and_go',
  gameType: 'TEXAS_HOLDEM',
  seatCount: 6,
  maxPlayers: 6,
  buyIn: 100,
  fee: 10,
  startingStack: 1500,
  levelSeconds: 120,
  repeats: true,
  fillsWithBots: true,
};

// prettier-ignore
const NAMES = [
  'Bubble', 'Bounty', 'Ladder', 'Mincash', 'Turbo', 'Satellite', 'Shover', 'Chipleader', 'Freezeout', 'Bracelet',
];
const REGULARS = 100;
/** How many tournaments one bot plays at once: few enough to keep within its rate limit. */
const AT_ONCE_EACH = 8;
/** How long a tournament is left alone after it has refused a bot. */
const REST_MS = 15_000;

function nameOf(index: number): string {
  const round = Math.floor(index / NAMES.length);
  return `${NAMES[index % NAMES.length] ?? ''}${round === 0 ? '' : round + 1}`;
}

/**
 * Opens the demo's sit-and-go, and fills any that asks for bots once a person has registered. All that it knows
 * is read from the room, so after a restart the bots take up their games again.
 */
export class SitAndGos {
  readonly #regulars: Map<string, Regular>;
  /** By tournament id: when bots may try it again after a refusal. */
  readonly #restUntil = new Map<string, number>();
  #hasOpened = false;
  #isBusy = false;
  #wasFailing = false;

  constructor(
    private readonly host: CardroomClient,
    private readonly context: BotContext,
  ) {
    const names = Array.from({ length: REGULARS }, (_, index) => nameOf(index));
    this.#regulars = new Map(names.map((name) => [name, new Regular(name, context)]));
  }

  /** Starts a pass over the tournaments, unless one is under way. Whatever fails is tried afresh at a later call. */
  tend(): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#attendAll()
      .then(() => (this.#wasFailing = false))
      .catch((error: unknown) => {
        if (!this.#wasFailing) this.context.log.warn(logged(error), 'Waiting for the tournaments');
        this.#wasFailing = true;
      })
      .finally(() => (this.#isBusy = false));
  }

  async #attendAll(): Promise<void> {
    if (!this.#hasOpened) await this.#openDemo();
    const tournaments = new Map<string, TournamentSummary>();
    // In this order, so that one which starts between the two lists is not missed.
    for (const status of ['registering', 'running'] as const) {
      const pages = everyItem((cursor) =>
        this.host.api.tournaments({ mode: 'online', status, cursor, limit: 100 }),
      );
      for await (const each of pages)
        if (each.fillsWithBots && !each.isPrivate && each.players > 0) tournaments.set(each.id, each);
    }
    for (const regular of this.#regulars.values())
      for (const id of regular.tournamentIds) if (!tournaments.has(id)) regular.forget(id);
    for (const [id, untilMs] of this.#restUntil) if (untilMs <= Date.now()) this.#restUntil.delete(id);

    for (const [id, tournament] of tournaments) {
      await this.#attend(tournament).catch((error: unknown) => {
        if (!isRefusal(error)) throw error;
        this.#restUntil.set(id, Date.now() + REST_MS);
        this.context.log.warn({ tournamentId: id, ...logged(error) }, 'A sit-and-go refused a bot');
      });
    }
  }

  /** Opens the demo's sit-and-go. The idempotency key is fixed, so a restart adds no second one. */
  async #openDemo(): Promise<void> {
    await this.host.api
      .createTournament(DEMO, { idempotencyKey: 'demo-sit-and-go' })
      .catch((error: unknown) => {
        if (!isRefusal(error)) throw error;
        this.context.log.warn(logged(error), 'The demo sit-and-go was refused');
      });
    this.#hasOpened = true;
  }

  async #attend(tournament: TournamentSummary): Promise<void> {
    const { id, status, maxPlayers } = tournament;
    const field: Standing[] = [];
    for await (const player of everyItem((cursor) =>
      this.host.api.tournamentPlayers({ id, cursor, limit: 100 }),
    ))
      if (player.status !== 'withdrawn' && player.status !== 'finished') field.push(player);
    const own = field.flatMap(({ name, isBot }) => (isBot && this.#regulars.get(name)) || []);
    for (const regular of own) await regular.play(id);
    if (status !== 'registering' || this.#restUntil.has(id)) return;

    if (field.every(({ isBot }) => isBot)) {
      for (const regular of own) await regular.unregister(id);
    } else if (field.length < maxPlayers) {
      // One bot registers at each poll, so that friends have a moment to register too.
      await this.#registerOne(tournament, own);
    }
  }

  async #registerOne(tournament: TournamentSummary, own: readonly Regular[]): Promise<void> {
    const regular = [...this.#regulars.values()].find(
      (each) => !own.includes(each) && each.tournamentIds.length < AT_ONCE_EACH,
    );
    await regular?.register(tournament).catch((error: unknown) => {
      if (!isRefusal(error) || error.code !== 'NAME_TAKEN') throw error;
      this.#regulars.delete(regular.name);
    });
  }
}
