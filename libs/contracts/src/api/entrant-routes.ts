import { z } from 'zod';
import { BUST_ERRORS, ENTRY_ERRORS, LIVE_PLAYER_ERRORS, MOVE_ERRORS } from './error-groups.js';
import { Done, Invited, OfId, type Route, servedBy } from './route.js';
import {
  eitherCase,
  EntrantName,
  KnockedOutBy,
  LIST_BYTES_MAX,
  OfPlayer,
  PlayersQuery,
  StartingStack,
} from './seating-requests.js';
import { PLAYERS_AT_ONCE } from './tournament-settings.js';
import { SeatAssignment, Standing, TournamentView } from './tournament-view.js';
import { Amount, Id, pageOf, SeatNumber } from './values.js';

export const entrantRoutes = servedBy('seating', {
  tournamentPlayers: {
    method: 'GET',
    path: '/tournaments/:id/players',
    summary: 'Players by name',
    description: "Gives each player's seat, chips and status. `standings` gives the same in order of rank.",
    errors: [],
    access: 'player',
    params: OfId,
    query: PlayersQuery.extend(Invited.shape),
    answer: pageOf(Standing),
  },
  tournamentPlayer: {
    method: 'GET',
    path: '/tournaments/:id/players/:playerId',
    summary: 'One player',
    description: 'Gives their seat, chips, purchases and, once they are out, their place and prize.',
    errors: ['PLAYER_NOT_FOUND'],
    access: 'player',
    params: OfPlayer,
    query: Invited,
    answer: Standing,
  },
  enterPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players',
    summary: 'Enter a player in a live tournament',
    description:
      'The player needs no account, and no wallet is touched. They begin with no seat: see `autoSeat`, `seatPlayer` and `drawSeats`.',
    errors: ['LIVE_ONLY', ...ENTRY_ERRORS, 'ACCOUNT_NOT_FOUND', 'BOT_ACCOUNT'],
    access: 'director',
    params: OfId,
    body: z.object({ name: EntrantName, accountId: Id.optional().describe('The member that they are') }),
    status: 201,
    answer: Standing,
  },
  enterPlayers: {
    method: 'POST',
    path: '/tournaments/:id/players/bulk',
    summary: 'Enter many players in a live tournament: all of them, or none',
    description: "Takes up to 500 names, and gives each player's id. They begin with no seat.",
    errors: ['LIVE_ONLY', ...ENTRY_ERRORS],
    access: 'director',
    params: OfId,
    body: z.object({
      names: z.array(EntrantName).min(1).max(PLAYERS_AT_ONCE).describe('One for each player'),
    }),
    bodyBytesMax: LIST_BYTES_MAX,
    status: 201,
    answer: z.object({ players: z.array(z.object({ id: Id, name: z.string() })) }),
  },
  changeEntrant: {
    method: 'PATCH',
    path: '/tournaments/:id/players/:playerId',
    summary:
      'Lock a player to their seat; live, also record their chips, correct their name or link them to a member',
    description:
      "Changes only the fields that are sent. A locked player is not moved by balancing, and their table is not broken. A private tournament's host cannot lock anyone.",
    errors: [
      ...LIVE_PLAYER_ERRORS,
      'PLAYER_OUT',
      'HOST_IS_PLAYING',
      'ALREADY_REGISTERED',
      'ACCOUNT_NOT_FOUND',
      'ACCOUNT_ERASED',
      'BOT_ACCOUNT',
    ],
    access: 'director',
    isOpenToHost: true,
    params: OfPlayer,
    body: z
      .object({
        name: EntrantName,
        chipCount: Amount.describe('Their stack, in tournament chips'),
        isLocked: z.boolean().describe('Keep them in their seat'),
        accountId: Id.nullable().describe('The member that they are. null takes the link away'),
      })
      .partial(),
    answer: Standing,
  },
  withdrawEntrant: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId',
    summary: 'Take an entry back, with its rebuys and add-on; online, only before the start',
    description:
      'For an entry that should never have counted. Online, the player is refunded. For a live player who has played, record a bust instead.',
    errors: [
      'PLAYER_NOT_FOUND',
      'PLAYER_OUT',
      'ALREADY_STARTED',
      'HAS_PLAYED',
      'DEAL_MADE',
      'TOURNAMENT_OVER',
    ],
    access: 'director',
    isOpenToHost: true,
    params: OfPlayer,
    answer: Done,
  },
  bustPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/bust',
    summary: 'Record that a live player is out',
    description:
      'Frees their seat, gives them their place, and pays any bounty to those in `by`. The last bust finishes the tournament.',
    errors: BUST_ERRORS,
    access: 'director',
    params: OfPlayer,
    body: z.object({ startingStack: StartingStack.optional(), by: KnockedOutBy.optional() }),
    answer: Standing,
  },
  bustPlayers: {
    method: 'POST',
    path: '/tournaments/:id/busts',
    summary: 'Record live players who went out in one hand; in hand-for-hand, some may be recorded already',
    description: 'They must be at one table. The larger starting stack places higher, and equal ones tie.',
    errors: [...BUST_ERRORS, 'NOT_ONE_TABLE'],
    access: 'director',
    params: OfId,
    body: z.object({
      players: z
        .array(
          z.object({
            playerId: Id.describe('The player who is out'),
            startingStack: StartingStack,
            by: KnockedOutBy.optional(),
          }),
        )
        .min(1)
        .max(9)
        .describe('Those who went out'),
    }),
    answer: TournamentView,
  },
  undoBust: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId/bust',
    summary: 'Take back a live bust that was recorded by mistake',
    description:
      'The player gets their seat back if it is still free. It reopens a tournament that this bust finished.',
    errors: [...LIVE_PLAYER_ERRORS, 'PLAYER_NOT_OUT', 'DEAL_MADE'],
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  reEnterPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/re-enter',
    summary: 'Give a live player who is out a new entry',
    description:
      'Adds a buy-in to the prize pool, and gives them the starting stack. Registration must be open.',
    errors: [...LIVE_PLAYER_ERRORS, 'PLAYER_NOT_OUT', 'REGISTRATION_CLOSED', 'NO_RE_ENTRIES'],
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  undoReEntry: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId/re-enter',
    summary: 'Take back a live re-entry. The player is out again, in the place that they had',
    description:
      'Whatever the player has done since, such as a rebuy or a knockout, must be taken back first.',
    errors: [...LIVE_PLAYER_ERRORS, 'NOTHING_TO_UNDO', 'HAS_PLAYED', 'LAST_PLAYER', 'DEAL_MADE'],
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  claimKnockout: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/knockout',
    summary: 'Say who knocked a live player out, where the bust named nobody',
    description:
      'Those in `by` get the knockout, and share any bounty. It can be done after the tournament has finished.',
    errors: [...LIVE_PLAYER_ERRORS, 'PLAYER_NOT_OUT', 'PLAYER_OUT', 'BOUNTY_CLAIMED'],
    access: 'director',
    params: OfPlayer,
    body: z.object({ by: KnockedOutBy.min(1) }),
    answer: Standing,
  },
  undoKnockout: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId/knockout',
    summary: 'Take back who knocked a live player out, with the bounty. The player stays out',
    description: '`claimKnockout` can then name others. It can be done after the tournament has finished.',
    errors: [...LIVE_PLAYER_ERRORS, 'PLAYER_NOT_OUT'],
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  autoSeat: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/auto-seat',
    summary: 'Propose a random seat at the emptiest table, and change nothing',
    description: 'The seat is not kept. Send its `tableId` and `seatPosition` to `seatPlayer` to take it.',
    errors: ['PLAYER_NOT_FOUND', 'PLAYER_OUT', 'ALREADY_SEATED', 'NOT_ENOUGH_SEATS'],
    access: 'director',
    isOpenToHost: true,
    params: OfPlayer,
    answer: SeatAssignment,
  },
  seatPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/seat',
    summary: 'Seat or move a player',
    description: 'The seat must be free. Online, a player who is in a hand moves when it ends.',
    errors: [
      'PLAYER_NOT_FOUND',
      'PLAYER_OUT',
      'TABLE_NOT_FOUND',
      'TABLE_INACTIVE',
      'SEAT_TAKEN',
      'NOT_STARTED',
      ...MOVE_ERRORS,
    ],
    access: 'director',
    isOpenToHost: true,
    params: OfPlayer,
    body: eitherCase(
      z.object({
        tableId: Id.describe("One of the tournament's tables"),
        seatPosition: SeatNumber,
        tableName: z
          .string()
          .optional()
          .describe('May be sent back as auto-seat gave it. The table is chosen by tableId alone'),
      }),
    ),
    answer: SeatAssignment,
  },
  swapSeats: {
    method: 'POST',
    path: '/tournaments/:id/seats/swap',
    summary: "Swap two players' seats",
    description: 'Both must have a seat, at one table or at two.',
    errors: ['PLAYER_NOT_FOUND', 'PLAYER_OUT', 'NOT_SEATED', ...MOVE_ERRORS],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    body: eitherCase(
      z.object({ player1Id: Id.describe('One of the players'), player2Id: Id.describe('The other') }),
    ),
    answer: Done,
  },
  drawSeats: {
    method: 'POST',
    path: '/tournaments/:id/seats/draw',
    summary: 'Seat every unseated live player, evenly and at random',
    description: 'Players who have a seat keep it. Add enough tables first.',
    errors: ['LIVE_ONLY', 'NOT_ENOUGH_SEATS', 'DRAW_UNDER_WAY', 'TOURNAMENT_OVER'],
    access: 'director',
    params: OfId,
    answer: TournamentView,
  },
} as const satisfies Record<string, Route>);
