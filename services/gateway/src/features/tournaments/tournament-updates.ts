import { setTimeout as sleep } from 'node:timers/promises';
import type { TournamentState, TournamentView } from '@cardroom/contracts/api';
import { entryChanges, SEATING_LOG, seatingCalls } from '@cardroom/contracts/seating';
import { Bell } from '@cardroom/event-log';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Client } from '../../transport/socket/client.js';
import { Dispatch } from '../../transport/socket/dispatch.js';
import { Roster } from '../../transport/socket/roster.js';
import { broadcast, type Viewer } from '../../transport/topics/viewer.js';
import { Seating } from './seating.js';

/** Changes this close together are sent as one. */
const GAP_MS = 100;
/** The word of a commit can be lost, so a quiet tournament is asked all the same. */
const QUIET_MS = 4000;

interface Audience {
  readonly viewers: Set<Viewer>;
  readonly bell: Bell;
  /** The oldest that any viewer has. */
  version: number;
  isStale: boolean;
}

function stateOf(tournament: TournamentView): TournamentState {
  return { type: 'tournament_state', tournamentId: tournament.id, tournament };
}

function keyOf(id: string): string {
  return `${SEATING_LOG}/${id}`;
}

/** Sends a tournament to those who watch it, and each player their own seat and place. */
@Injectable()
export class TournamentUpdates implements OnModuleInit {
  private readonly audiences = new Map<string, Audience>();

  constructor(
    private readonly seating: Seating,
    private readonly bus: Bus,
    private readonly dispatch: Dispatch,
    private readonly roster: Roster,
  ) {}

  onModuleInit(): void {
    this.dispatch.on(['watch_tournament'], (client, { tournamentId }) => this.watch(client, tournamentId));
    this.dispatch.on(['unwatch_tournament'], (client, { tournamentId }) =>
      client.unwatch(keyOf(tournamentId)),
    );
    this.bus.listen(entryChanges.subject, ({ data }) => {
      for (const entry of entryChanges.codec.decode(data))
        broadcast(this.roster.of(entry.id), { type: 'entry_update', entry });
    });
  }

  private async watch(client: Client, id: string): Promise<void> {
    const view = await this.seating.ask(seatingCalls.tournament, { id });
    client.watch(keyOf(id), () => {
      const known = this.audiences.get(id);
      const audience = known ?? {
        viewers: new Set(),
        bell: new Bell(),
        version: view.version,
        isStale: true,
      };
      audience.viewers.add(client);
      if (!known) void this.follow(id, audience);
      else if (view.version < known.version) {
        known.version = view.version;
        wake(known);
      }
      return () => audience.viewers.delete(client);
    });
    client.send(stateOf(view));
  }

  /** Runs for as long as anyone watches. */
  private async follow(id: string, audience: Audience): Promise<void> {
    this.audiences.set(id, audience);
    const stopListening = this.bus.listenLive(SEATING_LOG, id, () => wake(audience));
    while (audience.viewers.size > 0) {
      audience.isStale = false;
      const view = await this.bus.call(seatingCalls.tournament, { id });
      if (view.ok && view.value.version > audience.version) {
        audience.version = view.value.version;
        broadcast(audience.viewers, stateOf(view.value));
      }
      await rest(audience);
    }
    stopListening();
    this.audiences.delete(id);
  }
}

function wake(audience: Audience): void {
  audience.isStale = true;
  audience.bell.ring();
}

async function rest(audience: Audience): Promise<void> {
  await sleep(GAP_MS);
  if (!audience.isStale) await audience.bell.rung(QUIET_MS);
}
