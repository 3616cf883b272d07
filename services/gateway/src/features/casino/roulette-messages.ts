import type { ClientMessage } from '@cardroom/contracts/api';
import { CASINO_LOG, type RouletteCommand } from '@cardroom/contracts/casino';
import { roulette } from '@cardroom/roulette/table';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Client } from '../../transport/socket/client.js';
import { Dispatch } from '../../transport/socket/dispatch.js';
import { Attendance } from '../../transport/topics/attendance.js';
import { CasinoChannels, feedOf } from './casino-channels.js';
import { Casino } from './casino.js';

const MOVES = [
  'join_roulette',
  'leave_roulette',
  'roulette_sit_out',
  'roulette_bet',
  'roulette_rebet',
  'roulette_undo',
  'roulette_clear',
] as const;

type Play = Extract<ClientMessage, { type: (typeof MOVES)[number] }>;

function moveIn(message: Play): RouletteCommand['move'] {
  switch (message.type) {
    case 'join_roulette':
      return { $case: 'join', value: {} };
    case 'leave_roulette':
      return { $case: 'leave', value: message };
    case 'roulette_sit_out':
      return { $case: 'sitOut', value: {} };
    case 'roulette_bet':
      return { $case: 'bet', value: message };
    case 'roulette_rebet':
      return { $case: 'rebet', value: {} };
    case 'roulette_undo':
      return { $case: 'undo', value: message };
    case 'roulette_clear':
      return { $case: 'clear', value: {} };
  }
}

/** Answers the socket's messages about roulette tables. */
@Injectable()
export class RouletteMessages implements OnModuleInit {
  constructor(
    private readonly dispatch: Dispatch,
    private readonly casino: Casino,
    private readonly channels: CasinoChannels,
    private readonly attendance: Attendance,
  ) {}

  onModuleInit(): void {
    const { dispatch, channels } = this;
    dispatch.on(['watch_roulette'], (client, { tableId }) => this.watch(client, tableId));
    dispatch.on(['unwatch_roulette'], (client, { tableId }) => channels.unwatch(client, tableId));
    dispatch.on(MOVES, (...asked) => this.play(...asked));
  }

  /** Whose command it is comes from the token, never from the message. */
  private async play(client: Client, message: Play, commandId: string): Promise<void> {
    const { tableId } = message;
    if (!this.channels.isWatching(client, tableId)) await this.watch(client, tableId);
    const round = 'round' in message ? message.round : undefined;
    const seed = 'seed' in message ? message.seed : undefined;
    const value = { playerId: client.playerId, round, seed, move: moveIn(message) };
    const version = await this.casino.command(tableId, commandId, { $case: 'roulette', value });
    await this.channels.reach(tableId, version);
  }

  private watch(client: Client, tableId: string): Promise<void> {
    return this.channels.watch(client, tableId, {
      admit: (feed) => void feedOf(roulette, feed),
      alongside: () => this.attendance.mark(CASINO_LOG, tableId, client.playerId),
    });
  }
}
