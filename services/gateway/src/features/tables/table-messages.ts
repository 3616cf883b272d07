import { BARRED, type TableFacts } from '@cardroom/contracts/table-service';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { countResyncs } from '../../base/metrics.js';
import { Refusal, valueOf } from '../../base/refusal.js';
import { Breaks } from '../../members/access/breaks.js';
import type { Client } from '../../transport/socket/client.js';
import { Dispatch, type RequestOf } from '../../transport/socket/dispatch.js';
import { Topics } from '../../transport/topics/topics.js';
import { ChatViewers } from '../chat/chat-viewers.js';
import { Chat } from '../chat/chat.js';
import { RoomState } from '../room/room-state.js';
import { TableAccess } from './table-access.js';
import { commandFor, type Play } from './table-commands.js';
import { Tables, tableTopic } from './tables.js';

/** Answers the socket's messages about poker tables. */
@Injectable()
export class TableMessages implements OnModuleInit {
  constructor(
    private readonly dispatch: Dispatch,
    private readonly tables: Tables,
    private readonly topics: Topics,
    private readonly room: RoomState,
    private readonly access: TableAccess,
    private readonly chat: Chat,
    private readonly chatViewers: ChatViewers,
    private readonly breaks: Breaks,
  ) {}

  onModuleInit(): void {
    const { dispatch, topics } = this;
    dispatch.on(['watch_table', 'request_table_state'], (client, message) => {
      if (topics.isWatching(client, tableTopic(message.tableId))) countResyncs(1, { cause: 'asked' });
      return this.watch(client, message);
    });
    dispatch.on(['unwatch_table'], (client, { tableId }) => topics.unwatch(client, tableTopic(tableId)));
    dispatch.on(['join_table'], (...asked) => this.join(...asked));
    dispatch.on(
      [
        'action',
        'leave_table',
        'rebuy',
        'sit_out',
        'time_bank',
        'show_cards',
        'table_seed',
        'table_preferences',
        'choose_game',
      ],
      (...asked) => this.play(...asked),
    );
    dispatch.on(['sit_in'], (...asked) => this.sitIn(...asked));
    dispatch.on(['chat'], async (client, { tableId, text }, commandId) => {
      if (!topics.isWatching(client, tableTopic(tableId)))
        throw new Refusal('NOT_WATCHING', 'Watch the table before chatting at it.');
      if ((await this.tables.look(tableId)).barred.includes(client.playerId)) valueOf(BARRED);
      await this.chat.say(tableId, client.bearer.player, text, commandId);
    });
  }

  private async play(client: Client, message: Play, commandId: string): Promise<void> {
    const version = await this.tables.command(
      message.tableId,
      commandId,
      commandFor(message, client.bearer.player),
    );
    await this.topics.reach(tableTopic(message.tableId), version);
  }

  /** A player on a break may play out a tournament that has begun, and nothing else. */
  private async sitIn(client: Client, message: RequestOf<'sit_in'>, commandId: string): Promise<void> {
    if (!(await this.tables.look(message.tableId)).isTournament)
      await this.breaks.mustAllowPlay(client.playerId);
    await this.play(client, message, commandId);
  }

  /** Watching comes first, so that the player misses nothing of a hand that starts at once. */
  private async join(client: Client, message: RequestOf<'join_table'>, commandId: string): Promise<void> {
    const wasWatching = this.topics.isWatching(client, tableTopic(message.tableId));
    await this.watch(client, message);
    try {
      await this.play(client, message, commandId);
    } catch (error) {
      const isDefinite = error instanceof Refusal && error.retryAfterMs === undefined;
      if (isDefinite && !wasWatching) this.topics.unwatch(client, tableTopic(message.tableId));
      throw error;
    }
  }

  private async watch(
    client: Client,
    { tableId, invite }: { tableId: string; invite?: string },
  ): Promise<void> {
    this.room.mustNotBeHalted();
    await this.access.withLink(tableId, client.bearer, invite, (isInvited) =>
      this.topics.watch<TableFacts>(client, tableTopic(tableId), {
        admit: (facts) => this.access.checkLink(facts, client.bearer, isInvited),
        alongside: () => this.chatViewers.listen(tableId, client),
      }),
    );
    await this.chatViewers.sendRecent(tableId, client);
  }
}
