import { json } from '@cardroom/contracts';
import type { Control, TableCommand } from '@cardroom/contracts/table';
import { tableCalls, tableKeys, tableLog, TableSnapshot } from '@cardroom/contracts/table-service';
import { Keyring } from '@cardroom/event-log';
import type { TableFeed } from '@cardroom/poker';
import { Bus } from '@cardroom/service-kit';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { Redis } from 'ioredis';
import { valueOf } from '../../base/refusal.js';
import type { FeedAt } from '../../transport/topics/channel.js';
import { DisabledGames, gamesAt, gamesOf } from '../games/disabled-games.js';
import { RoomState } from '../room/room-state.js';

export type Command = NonNullable<TableCommand['command']>;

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
    private readonly redis: Redis,
    private readonly keyring: Keyring,
    private readonly disabled: DisabledGames,
    private readonly room: RoomState,
  ) {}

  /** Gives the table's version once the command is in the log. */
  async command(tableId: string, commandId: string, command: Command): Promise<number> {
    if (!this.disabled.areNone) this.disabled.mustOffer(...(await this.gamesStartedBy(tableId, command)));
    return valueOf(await this.bus.command(tableLog, tableId, { commandId, command: { command } })).version;
  }

  /** Redis is only a shortcut: without it the table service is asked. */
  async snapshot(tableId: string): Promise<FeedAt<TableFeed>> {
    this.room.mustNotBeHalted();
    const cached = await this.redis
      .getBuffer(tableKeys.snapshot(tableId))
      .then((bytes) => bytes && this.open(tableId, TableSnapshot.decode(bytes)))
      .catch(() => null);
    return (
      cached ??
      this.open(tableId, valueOf(await this.bus.call(tableCalls.snapshot, { tableId }, { retryForMs: 5000 })))
    );
  }

  private async gamesStartedBy(tableId: string, { $case, value }: Command): Promise<string[]> {
    if ($case === 'open') return gamesOf(value.gameType, value.variants);
    const startsPlay = $case === 'join' || $case === 'rebuy' || $case === 'resume';
    return startsPlay ? gamesAt((await this.snapshot(tableId)).feed.view) : [];
  }

  private open(tableId: string, { version, sequence, feed }: TableSnapshot): FeedAt<TableFeed> {
    const bytes = feed && this.keyring.open(feed, tableKeys.snapshot(tableId));
    if (!bytes) throw new Error(`The snapshot of table ${tableId} cannot be opened.`);
    return { version, sequence, feed: json<TableFeed>().decode(bytes) };
  }
}
