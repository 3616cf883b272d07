import type { TableView } from '@cardroom/contracts/api';
import { type Control, TABLE_LOG, type TableCommand } from '@cardroom/contracts/table';
import { type TableFacts, tableLog } from '@cardroom/contracts/table-service';
import type { TopicName } from '@cardroom/contracts/topics';
import { Bus } from '@cardroom/service-kit';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { valueOf } from '../../base/refusal.js';
import { Pictures } from '../../transport/topics/pictures.js';
import { DisabledGames, gamesAt, gamesOf } from '../games/disabled-games.js';
import { RoomState } from '../room/room-state.js';

export type Command = NonNullable<TableCommand['command']>;

export function tableTopic(id: string): TopicName {
  return { kind: TABLE_LOG, id };
}

export function controlBy(bearer: Bearer): Control {
  const isAdmin = hasRole(bearer, 'admin');
  return {
    playerId: bearer.player.id,
    isAdmin,
    ...(!isAdmin && hasRole(bearer, 'floor') && { isFloor: true }),
  };
}

/** The gateway's way to the table service. */
@Injectable()
export class Tables {
  constructor(
    private readonly bus: Bus,
    private readonly pictures: Pictures,
    private readonly disabled: DisabledGames,
    private readonly room: RoomState,
  ) {}

  /** Gives the table's version once the command is in the log. */
  async command(tableId: string, commandId: string, command: Command): Promise<number> {
    if (!this.disabled.areNone) this.disabled.mustOffer(...(await this.gamesStartedBy(tableId, command)));
    const { version } = valueOf(
      await this.bus.command(tableLog, tableId, { commandId, command: { command } }),
    );
    this.pictures.notePassedOn(tableTopic(tableId), version);
    return version;
  }

  /** The table as it stands. The view is a spectator's, or has the cards of the player who is named. */
  async look(tableId: string, playerId?: string): Promise<TableFacts & { view: TableView }> {
    this.room.mustNotBeHalted();
    const picture = await this.pictures.of<TableFacts>(tableTopic(tableId), playerId);
    return { ...picture.facts, view: picture.stateFor(playerId) as TableView };
  }

  private async gamesStartedBy(tableId: string, { $case, value }: Command): Promise<string[]> {
    if ($case === 'open') return gamesOf(value.gameType, value.variants, value.mix?.preset);
    const startsPlay = $case === 'join' || $case === 'rebuy' || $case === 'resume';
    return startsPlay ? gamesAt((await this.look(tableId)).view) : [];
  }
}
