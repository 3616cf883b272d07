import type { Actor, TournamentEvent } from '@cardroom/contracts/seating';
import type { RoomMoment } from './online/uptime.js';
import { apply, type EventBody } from './state/evolve.js';
import type { Tournament, TournamentDraft } from './state/tournament.js';

/** One command being decided: its events so far, and the tournament as they leave it. A refusal discards both. */
export class Ruling {
  readonly events: TournamentEvent[] = [];
  /** Who the next events are attributed to. Undefined for events that follow automatically. */
  by: Actor | undefined;
  readonly #draft: TournamentDraft;

  constructor(
    readonly before: Tournament,
    readonly moment: RoomMoment,
  ) {
    this.#draft = { ...before };
  }

  /** Always the same object, whose fields change with each event. */
  get tournament(): Tournament {
    return this.#draft;
  }

  log(event: EventBody): void {
    const index = this.events.push({ by: this.by, event }) - 1;
    apply(this.#draft, event, this.by, { version: this.moment.version, index });
  }
}
