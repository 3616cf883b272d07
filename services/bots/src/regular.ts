import { randomInt } from 'node:crypto';
import { humanPace, plausible, playTournament, pushOrFold } from '@cardroom/bots';
import { CardroomClient, type TournamentSummary, type Unsubscribe } from '@cardroom/client';
import { afford, type BotContext, logged, signIn } from './bot-context.js';

/** A bot that plays sit-and-gos, several at once if need be. */
export class Regular {
  readonly #client: CardroomClient;
  readonly #playing = new Map<string, Unsubscribe>();

  constructor(
    readonly name: string,
    private readonly context: BotContext,
  ) {
    this.#client = new CardroomClient({ url: context.url });
  }

  get tournamentIds(): string[] {
    return [...this.#playing.keys()];
  }

  async register({ id, buyIn, fee, bounty }: TournamentSummary): Promise<void> {
    await signIn(this.#client, this.name, this.context);
    await afford(this.#client, buyIn + fee + (bounty?.amount ?? 0));
    await this.#client.tournament(id).register();
    await this.play(id);
  }

  async unregister(tournamentId: string): Promise<void> {
    await signIn(this.#client, this.name, this.context);
    await this.#client.tournament(tournamentId).unregister();
    this.forget(tournamentId);
  }

  async play(tournamentId: string): Promise<void> {
    await signIn(this.#client, this.name, this.context);
    // Signing in anew ends a watch, so it is asked for each time.
    this.#client.seats.watch();
    if (this.#playing.has(tournamentId)) return;
    const stop = playTournament(this.#client, tournamentId, {
      strategy: pushOrFold(plausible),
      random: (bound) => randomInt(bound),
      pace: humanPace,
      onError: (error) =>
        this.context.log.warn({ bot: this.name, tournamentId, ...logged(error) }, 'An action failed'),
    });
    this.#playing.set(tournamentId, stop);
  }

  forget(tournamentId: string): void {
    this.#playing.get(tournamentId)?.();
    this.#playing.delete(tournamentId);
    if (this.#playing.size === 0) this.#client.seats.unwatch();
  }
}
