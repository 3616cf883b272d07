import { BUY_IN_ERRORS, SEEING_TABLE_ERRORS, STAKE_ERRORS, TARGET_ERRORS } from './error-groups.js';
import type { Documented } from './route.js';
import type { ClientMessage } from './socket.js';

const WATCH_TABLE = [...SEEING_TABLE_ERRORS, 'TOO_MANY_WATCHES'] as const;
const SEATED = ['TABLE_NOT_FOUND', 'NOT_SEATED'] as const;
const WATCH_GAME = ['GAME_NOT_FOUND', 'TOO_MANY_WATCHES'] as const;
const AT_WHEEL = [...WATCH_GAME, 'TABLE_CLOSED'] as const;
const WAGER = [...AT_WHEEL, ...STAKE_ERRORS, ...TARGET_ERRORS, 'TABLE_FULL'] as const;

/** What the reference says of each message that a client sends. */
export const CLIENT_MESSAGE_DOCS: Readonly<Record<ClientMessage['type'], Documented>> = {
  auth: {
    description:
      'Signs the socket in, and must come first, within ten seconds. Its `ack` has the `serverTime`. Send it again with a fresh token of the same player before the old one expires. A refusal closes the socket.',
    errors: ['INVALID_TOKEN', 'TOKEN_EXPIRED', 'ACCOUNT_BANNED', 'TOO_MANY_SOCKETS'],
  },
  ping: {
    description:
      "Asks for an `ack` with the `serverTime`, to test the connection or to set a client's clock.",
    errors: [],
  },
  watch_lobby: {
    description:
      'Asks for a `lobby_update` whenever a public cash table changes. It sends no first list: read that from the `lobby` route.',
    errors: ['TOO_MANY_WATCHES'],
  },
  unwatch_lobby: { description: 'Stops the `lobby_update` messages.', errors: [] },
  watch_tournament: {
    description:
      'Asks for a `tournament_state` now and after each change. With thousands watching, up to 5 s of changes may come as one. To see the cards, watch one of its tables.',
    errors: ['TOURNAMENT_NOT_FOUND', 'INVITATION_REQUIRED', 'TOO_MANY_WATCHES'],
  },
  unwatch_tournament: { description: "Stops that tournament's `tournament_state` messages.", errors: [] },
  watch_table: {
    description:
      'Asks for a `table_state`, the last 50 lines of `chat`, and from then on every event of a poker table. A seated player also gets their cards and their prompt.',
    errors: WATCH_TABLE,
  },
  unwatch_table: {
    description: "Stops that table's messages. A seated player keeps their seat.",
    errors: [],
  },
  request_table_state: {
    description:
      "Asks for a fresh `table_state`, with the player's cards and, if it is their turn, the `action_required`. Send it after a gap in `_seq`, or after a reconnect. It also watches.",
    errors: WATCH_TABLE,
  },
  join_table: {
    description:
      'Buys in at a cash table with chips from the wallet, and watches it. It is acknowledged once the player is seated.',
    errors: [
      ...WATCH_TABLE,
      ...BUY_IN_ERRORS,
      'ALREADY_SEATED',
      'TABLE_FULL',
      'SEAT_TAKEN',
      'SEAT_KEPT',
      'INVALID_SEAT',
      'BUY_IN_CANCELLED',
      'RAKE_RAISED',
    ],
  },
  leave_table: {
    description:
      'Gives up a seat at a cash table. A player who is in a hand folds, unless they are all-in, and goes when it is settled. `player_left` then names the transfer that brings their chips back to the wallet.',
    errors: [...SEATED, 'TOURNAMENT_TABLE'],
  },
  rebuy: {
    description:
      'Brings more chips from the wallet to a cash table. It is acknowledged once they are paid for. Chips that are bought during a hand are added when it is settled.',
    errors: [...SEATED, ...BUY_IN_ERRORS, 'LEAVING', 'BUY_IN_CANCELLED'],
  },
  sit_out: {
    description:
      "Keeps the seat and takes no cards. At a cash table the seat is lost after the table's `sitOutSeconds`. In a tournament the player's blinds are still posted.",
    errors: SEATED,
  },
  sit_in: {
    description:
      'Asks to be dealt in again from the next hand, after `sit_out` or after a turn has timed out.',
    errors: [...SEATED, 'NO_CHIPS', 'ON_TIME_OUT', 'SELF_EXCLUDED'],
  },
  time_bank: {
    description:
      "Adds the table's `timeBankSeconds` to the player's turn, out of their bank. `turn_extended` has the new deadline.",
    errors: [...SEATED, 'NOT_YOUR_TURN', 'TIME_BANK_EMPTY'],
  },
  action: {
    description:
      'Answers an `action_required` with one of its `legal` actions. A player who does not answer by the deadline is checked or folded, and sat out.',
    errors: [
      ...SEATED,
      'NOT_YOUR_TURN',
      'STALE_TURN',
      'AMOUNT_REQUIRED',
      'BET_TOO_SMALL',
      'BET_TOO_LARGE',
      'RAISE_TOO_SMALL',
      'RAISE_TOO_LARGE',
      'CANNOT_CHECK',
      'CANNOT_BET',
      'CANNOT_RAISE',
      'NOTHING_TO_CALL',
      'NOTHING_TO_RAISE',
      'BETTING_CAPPED',
      'BETTING_NOT_REOPENED',
      'MUST_DRAW',
      'CANNOT_DRAW',
      'INVALID_CARD',
      'DUPLICATE_CARD',
      'CARD_NOT_IN_HAND',
    ],
  },
  table_preferences: {
    description:
      "Sets a seated player's standing choices. Each stands until it is changed or the player leaves, and one that is left out stays as it is. All begin switched off. `topUpTo` must be within the buy-ins, and above one hand's forced bets. The deal waits up to 2 s for its chips, and nothing is bought while the player sits out, the table is paused or the room is in maintenance.",
    errors: [...SEATED, 'TOURNAMENT_TABLE', 'BUY_IN_TOO_SMALL', 'BUY_IN_TOO_LARGE'],
  },
  choose_game: {
    description:
      "In dealer's choice, picks the next game. It is for the player whom `game_choice_offered` names.",
    errors: [...SEATED, 'NOT_YOUR_CHOICE', 'NO_SUCH_GAME'],
  },
  table_seed: {
    description:
      'Gives a seated player a part in the next shuffle, when they had no `join_table` or `action` to send a seed with. It is ignored if they have one in.',
    errors: SEATED,
  },
  show_cards: {
    description:
      "Shows the player's cards to the table, in a `cards_shown`. It can be sent during a hand, or after it until the next deal.",
    errors: [...SEATED, 'STALE_HAND', 'NOT_IN_HAND'],
  },
  chat: {
    description:
      'Says a line at a table that the socket watches. It is acknowledged once it is stored. A player may send five lines in ten seconds.',
    errors: ['TABLE_NOT_FOUND', 'NOT_WATCHING', 'BARRED', 'MUTED_BY_STAFF'],
  },
  watch_casino: {
    description:
      'Follows a casino table or game of any kind, by `casino_state` and `casino_update`. Roulette is told in `roulette_state` and `roulette_update` instead.',
    errors: WATCH_GAME,
  },
  unwatch_casino: { description: "Stops that casino table's or game's messages.", errors: [] },
  watch_roulette: {
    description:
      'Asks for a `roulette_state` now, and for a `roulette_update` after each change. It takes no seat.',
    errors: WATCH_GAME,
  },
  unwatch_roulette: {
    description:
      "Stops that table's messages. A seated player who no longer watches it counts as disconnected after the table's `graceMs`.",
    errors: [],
  },
  join_roulette: {
    description:
      'Takes a seat at a roulette table, or comes back from sitting out, and watches it. At an idle table it starts a round.',
    errors: [...AT_WHEEL, 'TABLE_FULL', 'MAINTENANCE'],
  },
  leave_roulette: {
    description: "Gives up the seat. While betting is open, the player's wagers are refunded.",
    errors: WATCH_GAME,
  },
  roulette_sit_out: {
    description: 'Keeps the seat without playing. The next `join_roulette` or bet brings the player back.',
    errors: [...AT_WHEEL, 'NOT_SEATED'],
  },
  roulette_bet: {
    description:
      'Places wagers on the present spin, taking a seat and watching if need be. It is acknowledged once the wallet has set the chips aside.',
    errors: WAGER,
  },
  roulette_rebet: {
    description: 'Places again the wagers of the last spin that the player bet on at this table.',
    errors: [...WAGER, 'NOTHING_TO_REBET'],
  },
  roulette_undo: {
    description: 'Takes a wager back while betting is open. Its chips return to the wallet.',
    errors: [...AT_WHEEL, 'BETTING_CLOSED', 'BET_NOT_FOUND'],
  },
  roulette_clear: {
    description: "Takes back all of the player's wagers on this spin, while betting is open.",
    errors: [...AT_WHEEL, 'BETTING_CLOSED'],
  },
};
