import type { ServerMessage } from './socket.js';

/** What the reference says of each message that the room sends. */
export const SERVER_MESSAGE_DOCS: Readonly<Record<ServerMessage['type'], string>> = {
  ack: 'The message with this `id` has taken effect. The events that it caused have been sent before this.',
  error:
    'The message with this `id` was refused, and changed nothing, unless `retryAfterMs` is set: then it may yet take effect, and should be sent again as it was. With a null `id`, it may say why the socket is about to close.',
  table_state:
    'The whole table as the receiver may see it. Replace your view with it. It is sent on a watch or a request, and at some points of play.',
  hole_cards:
    "The receiver's own face-down cards. It is sent after each deal and each draw that gives them any, and goes to nobody else.",
  action_required:
    "It is the receiver's turn. Answer by the `deadline` with an `action` that has this `turn` and one of the `legal` actions.",
  table_status: 'The table has been paused or resumed, is closing after this hand, or has closed.',
  settings_scheduled: 'The settings will change to these when the hand in play ends.',
  settings_changed:
    "These settings and stakes are now in force, after a host's change or a tournament's new level.",
  deck_redrawn: "After a restore, the next hand's deck is replaced. Give it a new seed.",
  bomb_pot_called:
    'A bomb pot has been called for the next hand of a board game, or the call has been taken back.',
  game_choice_offered:
    "In dealer's choice, this player is to pick the next game with `choose_game`, by the `deadline`.",
  game_chosen:
    "In dealer's choice, the next game has been picked. If nobody chose in time, it is the next on the list.",
  seat_reserved: 'A seat is kept for a buy-in that is under way. `player_joined` or `seat_released` follows.',
  seat_released: 'A buy-in has failed or been withdrawn, and its seat is free again.',
  player_joined: 'A player has sat down with this stack.',
  player_status:
    "A seated player's status has changed: they sit out or are back, are leaving, have chips on the way, or have set a preference.",
  chips_added: "A rebuy or a top-up has been added to a player's stack.",
  player_left: "A player's seat is free. At a cash table their chips are on the way to their wallet.",
  hand_started:
    'A new hand begins, with these players, stacks and stakes. Forget the cards and bets of the last.',
  forced_bets: 'Blinds, antes, a straddle or a bring-in have been posted.',
  cards_dealt:
    'Players have been dealt cards. A face-down one is null here, even for its owner, who gets it in `hole_cards`.',
  community_cards:
    'Cards have been turned on the board. `cards` has the new ones, and `allCards` the board so far.',
  draw_started: 'In a draw game, the players now discard and draw in turn.',
  betting_started: 'A round of betting begins.',
  turn_started: "It is this player's turn until the `deadline`. They alone also get an `action_required`.",
  turn_extended: 'The player to act has a later deadline, from their time bank or to make up for an outage.',
  player_acted: 'A player has folded, checked, called, bet, raised or drawn, or has had that done for them.',
  pot_update: "A street's bets have been gathered into the main pot and any side pots.",
  showdown:
    'Players show their cards: at the end of the hand, or before the rest of the board when the betting is over.',
  hand_result:
    'The hand is settled: who won each pot, the rake, and every stack. With `voided` it was called off, and the stacks are as they began.',
  cards_shown: 'A player has chosen to show their cards after the hand.',
  chat: 'A line of chat at a watched table, from someone whom the receiver has not muted.',
  chat_removed: 'Stop showing this line. If staff put it back, it comes again as `chat`.',
  staff_mute:
    'Staff have muted the receiver, or the mute is over. One in force is also sent before the `ack` of `auth`.',
  watch_ended:
    'The receiver is told no more of this table. Watching it again would be refused with this code.',
  lobby_update:
    'Public cash tables have opened, changed or closed. Replace each by its `id`, and drop one whose `status` is `closed`.',
  room_status:
    'Maintenance or a halt has begun or ended. It is sent to every socket on a change, and on signing in unless all its fields are null, false or 0.',
  room_update:
    "The room's name, notice or other settings, as the receiver may know them. It is sent to every socket on a change, and on signing in if there is a notice.",
  wallet_update:
    "The ledger has this transfer to or from the receiver's wallet. It is sent at most once: read the statement after a reconnect.",
  account_update:
    "The receiver's name, kind or roles may differ from what its session says. Its token stays good.",
  break_update:
    'The receiver has begun or lengthened a break. It is sent at most once: read `protection` after a reconnect.',
  tournament_state:
    'The whole of a watched tournament. It is sent on watching, and after changes. Several changes may come as one.',
  entry_update:
    "The receiver's own seat, move or finish in a tournament, watched or not. Watch its `tableId` to play. It can be lost: read `myTournaments` after a reconnect.",
  wait_update:
    "The receiver's place on a waiting list, or the end of their wait. It can be lost: read `myWaits` after a reconnect.",
  casino_state:
    "Replaces a casino table or game, and the receiver's position in it. It is sent on a watch, and when that position changes.",
  casino_update: "Replaces a casino table or game, and leaves the receiver's position as it is.",
  roulette_state:
    "Replaces the roulette table and the receiver's position. It is sent on a watch, and when that position changes.",
  roulette_update:
    'Replaces the roulette table. It is sent at once for a new phase, and a few times a second for the totals.',
};
