import type { ChatRecord, Player } from '@cardroom/contracts/api';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal } from '../../base/refusal.js';
import { ChatLines } from './chat-lines.js';
import { ChatViewers } from './chat-viewers.js';
import { StaffMutes } from './staff-mutes.js';

/** How many of an erased player's lines are taken off screens: as many as a client keeps for a table. */
const ON_SCREEN_MAX = 200;
/** A line that is sent again later than this is not passed on again. */
const REPEAT_WITHIN_MS = 60_000;

export function noSuchLine(): Refusal {
  return new Refusal('LINE_NOT_FOUND', 'There is no such line of chat, or it has expired.', {
    field: 'lineId',
  });
}

/** Table talk. It is no part of the game's record, and is stored before anyone is shown it. */
@Injectable()
export class Chat {
  /** By player id: the promise of their latest line that is still being stored. */
  private readonly saying = new Map<string, Promise<void>>();

  constructor(
    private readonly lines: ChatLines,
    private readonly viewers: ChatViewers,
    private readonly staffMutes: StaffMutes,
    private readonly limits: RateLimits,
    private readonly bus: Bus,
  ) {}

  /** A player's lines are stored one at a time, in the order sent. If Postgres fails one, those behind it fail at once. */
  async say(tableId: string, player: Player, text: string, commandId: string): Promise<void> {
    const line = { lineId: idFrom(commandId), tableId, player, text, at: Date.now(), isRemoved: false };
    const said = Promise.resolve(this.saying.get(player.id))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      })
      .then(() => this.sayOnce(line, commandId));
    this.saying.set(player.id, said);
    try {
      await said;
    } finally {
      if (this.saying.get(player.id) === said) this.saying.delete(player.id);
    }
  }

  /** Takes a line off players' screens, or puts it back. */
  async setRemoved(lineId: string, isRemoved: boolean): Promise<void> {
    if (!(await this.lines.markRemoved(lineId, isRemoved))) throw noSuchLine();
    const line = await this.lines.withId(lineId);
    if (line?.isRemoved) this.viewers.takeAway(line);
    else if (line) await this.viewers.show(line);
  }

  /** Deletes all that a player has said, from reports too, and takes the latest of it off players' screens. */
  async erase(playerId: string): Promise<void> {
    const { items } = await this.lines.page({ playerId, limit: ON_SCREEN_MAX });
    await this.lines.deleteSaidBy(playerId);
    for (const line of items) this.viewers.takeAway(line);
  }

  private async sayOnce(line: ChatRecord, commandId: string): Promise<void> {
    const earlier = await this.lines.withId(line.lineId);
    if (!earlier) {
      await this.staffMutes.mustNotBeMuted(line.player.id);
      await this.limits.spend('chat', line.player.id);
      if (await this.lines.add(line)) await this.viewers.show(line, line.lineId);
    } else if (earlier.tableId === line.tableId && earlier.text === line.text) {
      this.bus.repeats.note(commandId);
      // The first try stored the line, and may have died before it showed it.
      if (!earlier.isRemoved && earlier.at >= Date.now() - REPEAT_WITHIN_MS)
        await this.viewers.show(earlier, earlier.lineId);
    } else {
      throw new Refusal('ID_REUSED', 'That id belongs to another line. Give each message its own.', {
        field: 'id',
      });
    }
  }
}
