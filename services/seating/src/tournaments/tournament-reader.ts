import { isAggregateId, type Outcome } from '@cardroom/contracts';
import type { TournamentEvent } from '@cardroom/contracts/seating';
import { type Head, Host, Log } from '@cardroom/event-log';
import { oneAtATime } from '@cardroom/service-kit';
import {
  type Tournament,
  TOURNAMENT_NOT_FOUND,
  tournamentDecider,
  type TournamentState,
} from '@cardroom/tournament';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { TournamentHost } from './tournament-kind.js';

const PLAYERS_KEPT = 200_000;
/** What a tournament counts for in the cache apart from its players, who count 1 each. */
const OWN_WEIGHT = 50;
const CATCH_UPS_KEPT = 1000;

export interface Reading {
  readonly tournament: Tournament;
  readonly version: number;
}

interface Known {
  readonly head: Head;
  readonly state: TournamentState;
}

/** Gives any tournament's state, on any instance: its owner's own, or a copy that follows the log. */
@Injectable()
export class TournamentReader {
  private readonly copies = new LRUCache<string, Known>({
    maxSize: PLAYERS_KEPT,
    sizeCalculation: ({ state }) => OWN_WEIGHT + (state?.players ?? 0),
    ignoreFetchAbort: true,
    fetchMethod: (id) => this.host.read(id, 1),
  });
  /** A crowd that asks at once shares one read of the log, and so also one sorting of the field. */
  private readonly catchUps = new LRUCache<string, () => Promise<Known>>({
    max: CATCH_UPS_KEPT,
    memoMethod: (id) => oneAtATime(() => this.caughtUp(id)),
  });

  constructor(
    @Inject(Host) private readonly host: TournamentHost,
    private readonly log: Log<TournamentEvent>,
  ) {}

  /** At `version` or later; without one, with everything that was logged before this call. */
  async read(id: string, version = Infinity): Promise<Outcome<Reading>> {
    if (!isAggregateId(id)) return TOURNAMENT_NOT_FOUND;
    const known = await this.known(id);
    const { head, state } = known.head.version >= version ? known : await this.catchUps.memo(id)();
    return state ? { ok: true, value: { tournament: state, version: head.version } } : TOURNAMENT_NOT_FOUND;
  }

  /** As `read`, for a tournament that the log is known to have. Throws if it does not. */
  async readLogged(id: string, version?: number): Promise<Reading> {
    const reading = await this.read(id, version);
    if (!reading.ok) throw new Error(`The log has no tournament ${id}.`);
    return reading.value;
  }

  private async known(id: string): Promise<Known> {
    return this.host.resident(id) ?? this.copies.forceFetch(id);
  }

  private async caughtUp(id: string): Promise<Known> {
    let { head, state } = await this.known(id);
    for await (const { version, sequence, events } of this.log.read(id, head.sequence)) {
      state = events.reduce(
        (before, placed) => tournamentDecider.evolve(before, placed.event, placed),
        state,
      );
      head = { version, sequence };
    }
    if (head.version > (this.copies.peek(id)?.head.version ?? Infinity)) this.copies.set(id, { head, state });
    return { head, state };
  }
}
