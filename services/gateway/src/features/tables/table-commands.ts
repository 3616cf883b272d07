import type { ClientMessage, Player } from '@cardroom/contracts/api';
import type { Command } from './tables.js';

export type Play = Extract<
  ClientMessage,
  {
    type:
      | 'join_table'
      | 'leave_table'
      | 'rebuy'
      | 'sit_out'
      | 'sit_in'
      | 'time_bank'
      | 'action'
      | 'show_cards'
      | 'table_preferences'
      | 'choose_game'
      | 'table_seed';
  }
>;

/** Whose command it is comes from the token, never from the message. */
export function commandFor(message: Play, { id: playerId, name, isBot }: Player): Command {
  switch (message.type) {
    case 'action':
      return {
        $case: 'act',
        value: { ...message, playerId, discards: message.cards && { cards: message.cards } },
      };
    case 'join_table':
      return { $case: 'join', value: { ...message, playerId, name, isBot } };
    case 'table_seed':
      return { $case: 'giveSeed', value: { playerId, seed: message.seed } };
    case 'table_preferences':
      return {
        $case: 'setPreferences',
        value: { ...message, playerId, topUpTo: message.topUpTo === null ? 0 : message.topUpTo },
      };
    case 'choose_game':
      return { $case: 'chooseGame', value: { playerId, index: message.index } };
    case 'leave_table':
      return { $case: 'leave', value: { playerId } };
    case 'rebuy':
      return { $case: 'rebuy', value: { ...message, playerId } };
    case 'sit_out':
      return { $case: 'sitOut', value: { ...message, playerId } };
    case 'sit_in':
      return { $case: 'sitIn', value: { ...message, playerId } };
    case 'time_bank':
      return { $case: 'timeBank', value: { playerId } };
    case 'show_cards':
      return { $case: 'showCards', value: { ...message, playerId } };
  }
}
