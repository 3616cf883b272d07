import { Injectable, type OnModuleInit } from '@nestjs/common';
import { countResyncs } from '../../base/metrics.js';
import { Refusal } from '../../base/refusal.js';
import { Breaks } from '../../members/standing/breaks.js';
import type { Client } from '../../transport/socket/client.js';
import { Dispatch, type RequestOf } from '../../transport/socket/dispatch.js';
import { ChatViewers } from '../chat/chat-viewers.js';
import { Chat } from '../chat/chat.js';
import { barred } from './barring.js';
import { Invitations } from './invitations.js';
import { TableChannels } from './table-channels.js';
import { commandFor, type Play } from './table-commands.js';
import { Tables } from './tables.js';

/** Answers the socket's messages about poker tables. */
@Injectable()
export class TableMessages implements OnModuleInit {
  constructor(
    private readonly dispatch: Dispatch,
    private readonly tables: Tables,
    private readonly channels: TableChannels,
    private readonly invitations: Invitations,
    private readonly chat: Chat,
    private readonly chatViewers: ChatViewers,
    private readonly breaks: Breaks,
  ) {}

  onModuleInit(): void {
    const { dispatch, channels } = this;
    dispatch.on(['watch_table', 'request_table_state'], (client, message) => {
      if (channels.isWatching(client, message.tableId)) countResyncs(1, { cause: 'asked' });
      return this.watch(client, message);
    });
    dispatch.on(['unwatch_table'], (client, { tableId }) => channels.unwatch(client, tableId));
    dispatch.on(['join_table'], (...asked) => this.join(...asked));
    dispatch.on(
      ['action', 'leave_table', 'rebuy', 'sit_out', 'time_bank', 'show_cards', 'table_seed'],
      (...asked) => this.play(...asked),
    );
    dispatch.on(['sit_in'], (...asked) => this.sitIn(...asked));
    dispatch.on(['chat'], async (client, { tableId, text }, commandId) => {
      if (!channels.isWatching(client, tableId))
        throw new Refusal('NOT_WATCHING', 'Watch the table before chatting at it.');
      if ((await channels.look(tableId)).barred.includes(client.playerId)) throw barred();
      await this.chat.say(tableId, client.bearer.player, text, commandId);
    });
  }

  private async play(client: Client, message: Play, commandId: string): Promise<void> {
    const version = await this.tables.command(
      message.tableId,
      commandId,
      commandFor(message, client.bearer.player),
    );
    await this.channels.reach(message.tableId, version);
  }

  /** A player on a break may play out a tournament that has begun, and nothing else. */
  private async sitIn(client: Client, message: RequestOf<'sit_in'>, commandId: string): Promise<void> {
    const { settings } = (await this.tables.snapshot(message.tableId)).feed.view;
    if (settings.tournamentId === undefined) await this.breaks.mustAllowPlay(client.playerId);
    await this.play(client, message, commandId);
  }

  /** Watching comes first, so that the player misses nothing of a hand that starts at once. */
  private async join(client: Client, message: RequestOf<'join_table'>, commandId: string): Promise<void> {
    const wasWatching = this.channels.isWatching(client, message.tableId);
    await this.watch(client, message);
    try {
      await this.play(client, message, commandId);
    } catch (error) {
      const isDefinite = error instanceof Refusal && error.retryAfterMs === undefined;
      if (isDefinite && !wasWatching) this.channels.unwatch(client, message.tableId);
      throw error;
    }
  }

  private async watch(
    client: Client,
    { tableId, invite }: { tableId: string; invite?: string },
  ): Promise<void> {
    await this.channels.watch(client, tableId, {
      admit: (feed) => this.invitations.check(feed, client.bearer, invite),
      alongside: () => this.chatViewers.listen(tableId, client),
    });
    await this.chatViewers.sendRecent(tableId, client);
  }
}
