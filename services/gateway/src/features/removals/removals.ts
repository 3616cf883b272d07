import { Injectable } from '@nestjs/common';
import { newId } from '../../base/ids.js';
import { unlessDefinite } from '../../base/refusal.js';
import { Lobby } from '../tables/lobby.js';
import { type Command, Tables } from '../tables/tables.js';
import { Seating } from '../tournaments/seating.js';

const THE_ROOM = { playerId: '', isAdmin: true };

/** Why a player may not play. */
export type RemovalCause = 'ban' | 'break';

/** A banned player can no longer reach their seat, so they are cashed out. One on a break leaves when they choose. */
function seatCommand(cause: RemovalCause, playerId: string): Command {
  return cause === 'ban'
    ? { $case: 'removePlayer', value: { by: THE_ROOM, playerId } }
    : { $case: 'sitOut', value: { playerId, afterHand: true } };
}

/** The steps that take a player out of play. Each is safe to repeat, and throws if a service did not answer. */
@Injectable()
export class Removals {
  constructor(
    private readonly lobby: Lobby,
    private readonly tables: Tables,
    private readonly seating: Seating,
  ) {}

  /** `causes` is by player id. A table that does not answer holds up no other. */
  async fromCashTables(causes: ReadonlyMap<string, RemovalCause>): Promise<void> {
    if (causes.size === 0) return;
    const commands = (await this.lobby.all()).flatMap((table) =>
      table.players.flatMap(({ id }) => {
        const cause = causes.get(id);
        return cause ? this.tables.command(table.id, `${cause}/${newId()}`, seatCommand(cause, id)) : [];
      }),
    );
    await Promise.all(commands.map((command) => command.catch(unlessDefinite)));
  }

  /** Ends the player's waits for a seat, and refunds their entries to tournaments that have not begun. */
  async fromLists(playerId: string): Promise<void> {
    await Promise.all([this.seating.endWaits(playerId), this.seating.withdrawUnstarted(playerId)]);
  }
}
