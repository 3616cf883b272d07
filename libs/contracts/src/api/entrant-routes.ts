import { z } from 'zod';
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
    access: 'player',
    params: OfId,
    query: PlayersQuery.extend(Invited.shape),
    answer: pageOf(Standing),
  },
  tournamentPlayer: {
    method: 'GET',
    path: '/tournaments/:id/players/:playerId',
    summary: 'One player',
    access: 'player',
    params: OfPlayer,
    query: Invited,
    answer: Standing,
  },
  enterPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players',
    summary: 'Enter a player in a live tournament',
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
    access: 'director',
    params: OfId,
    body: z.object({ names: z.array(EntrantName).min(1).max(PLAYERS_AT_ONCE) }),
    bodyBytesMax: LIST_BYTES_MAX,
    status: 201,
    answer: z.object({ players: z.array(z.object({ id: Id, name: z.string() })) }),
  },
  changeEntrant: {
    method: 'PATCH',
    path: '/tournaments/:id/players/:playerId',
    summary:
      'Lock a player to their seat; live, also record their chips, correct their name or link them to a member',
    access: 'director',
    isOpenToHost: true,
    params: OfPlayer,
    body: z
      .object({ name: EntrantName, chipCount: Amount, isLocked: z.boolean(), accountId: Id.nullable() })
      .partial(),
    answer: Standing,
  },
  withdrawEntrant: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId',
    summary: 'Take an entry back, with its rebuys and add-on; online, only before the start',
    access: 'director',
    isOpenToHost: true,
    params: OfPlayer,
    answer: Done,
  },
  bustPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/bust',
    summary: 'Record that a live player is out',
    access: 'director',
    params: OfPlayer,
    body: z.object({ startingStack: StartingStack.optional(), by: KnockedOutBy.optional() }),
    answer: Standing,
  },
  bustPlayers: {
    method: 'POST',
    path: '/tournaments/:id/busts',
    summary: 'Record live players who went out in one hand; in hand-for-hand, some may be recorded already',
    access: 'director',
    params: OfId,
    body: z.object({
      players: z
        .array(z.object({ playerId: Id, startingStack: StartingStack, by: KnockedOutBy.optional() }))
        .min(1)
        .max(9),
    }),
    answer: TournamentView,
  },
  undoBust: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId/bust',
    summary: 'Take back a live bust that was recorded by mistake',
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  reEnterPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/re-enter',
    summary: 'Give a live player who is out a new entry',
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  undoReEntry: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId/re-enter',
    summary: 'Take back a live re-entry. The player is out again, in the place that they had',
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  claimKnockout: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/knockout',
    summary: 'Say who knocked a live player out, where the bust named nobody',
    access: 'director',
    params: OfPlayer,
    body: z.object({ by: KnockedOutBy.min(1) }),
    answer: Standing,
  },
  undoKnockout: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId/knockout',
    summary: 'Take back who knocked a live player out, with the bounty. The player stays out',
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  autoSeat: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/auto-seat',
    summary: 'Propose a random seat at the emptiest table, and change nothing',
    access: 'director',
    isOpenToHost: true,
    params: OfPlayer,
    answer: SeatAssignment,
  },
  seatPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/seat',
    summary: 'Seat or move a player',
    access: 'director',
    isOpenToHost: true,
    params: OfPlayer,
    body: eitherCase(
      z.object({
        tableId: Id,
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
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    body: eitherCase(z.object({ player1Id: Id, player2Id: Id })),
    answer: Done,
  },
  drawSeats: {
    method: 'POST',
    path: '/tournaments/:id/seats/draw',
    summary: 'Seat every unseated live player, evenly and at random',
    access: 'director',
    params: OfId,
    answer: TournamentView,
  },
} as const satisfies Record<string, Route>);
