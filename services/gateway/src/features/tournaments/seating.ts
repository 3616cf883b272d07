import type { Call } from '@cardroom/contracts';
import { type Query, seatingLog, type TournamentCommand } from '@cardroom/contracts/seating';
import { Bus } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { valueOf } from '../../base/refusal.js';

const PATIENCE = { retryForMs: 8000 };

export type Command = NonNullable<TournamentCommand['command']>;

/** A request about one tournament. */
export interface About {
  readonly params: { readonly id: string; readonly playerId?: string; readonly tableId?: string };
  readonly bearer: Bearer;
  readonly commandId: string;
}

/** The seating service, as the gateway asks it. Both ways throw the service's refusal. */
@Injectable()
export class Seating {
  constructor(private readonly bus: Bus) {}

  async ask<Input, Output>(call: Call<Input, Output>, input: Input): Promise<Output> {
    return valueOf(await this.bus.call(call, input, PATIENCE));
  }

  /** Sends a command in the bearer's name, and gives the version that it reached. */
  async command({ params, bearer, commandId }: About, command: Command): Promise<number> {
    const by = { id: bearer.player.id, name: bearer.player.name };
    return valueOf(await this.bus.command(seatingLog, params.id, { commandId, command: { by, command } }))
      .version;
  }

  /** A command, then a look at what it left. */
  async change<Output>(about: About, command: Command, look: Call<Query, Output>): Promise<Output> {
    return this.ask(look, { ...about.params, version: await this.command(about, command) });
  }
}
