import { z } from 'zod';
import { ENTRY_ERRORS, ONLINE_PURCHASE_ERRORS } from './error-groups.js';
import { Done, Invited, OfId, type Route, servedBy } from './route.js';
import { LongPage, PlayersQuery, TournamentsQuery } from './seating-requests.js';
import { NewTournament, TournamentChange } from './tournament-settings.js';
import {
  AuditEntry,
  Prize,
  Standing,
  TournamentClock,
  TournamentEntry,
  TournamentSummary,
  TournamentView,
} from './tournament-view.js';
import { pageOf } from './values.js';

const WithInvite = TournamentView.extend({
  invite: z.string().optional().describe("A private tournament's, for its link"),
});

export const tournamentRoutes = servedBy('seating', {
  tournaments: {
    method: 'GET',
    path: '/tournaments',
    summary: 'Tournaments, newest first. A private one is listed only for its host, its entrants and staff',
    description: 'Lists live and online ones, finished ones too unless a filter leaves them out.',
    errors: [],
    access: 'player',
    query: TournamentsQuery,
    answer: pageOf(TournamentSummary),
  },
  createTournament: {
    method: 'POST',
    path: '/tournaments',
    summary: 'Create a tournament. Any player may open a private one, and the others need a director',
    description:
      "An `online` tournament is dealt by the room, and paid from wallets. A `live` one is played with real cards, and the room keeps its clock, seats and results. A private one's answer has its `invite`.",
    errors: [
      'INVALID_SETTINGS',
      'SEASON_NOT_FOUND',
      'GAME_DISABLED',
      'TOO_MANY_TOURNAMENTS',
      'TOURNAMENT_EXISTS',
    ],
    access: 'player',
    body: NewTournament,
    status: 201,
    answer: WithInvite,
  },
  tournament: {
    method: 'GET',
    path: '/tournaments/:id',
    summary: 'A tournament, with its structure and clock',
    description:
      'Gives the same view as `tournament_state` on the socket. A private one needs its `invite`, except from its host, staff and those who have ever entered.',
    errors: [],
    access: 'player',
    params: OfId,
    query: Invited,
    answer: WithInvite,
  },
  changeTournament: {
    method: 'PATCH',
    path: '/tournaments/:id',
    summary: "Change a tournament's name, start, levels, payouts, guarantee, season or balancing",
    description:
      'Changes only the fields that are sent. After an edit of the levels, play stays on its level and keeps the time played in it. Once it is over, only `seasonId` can change.',
    errors: [
      'INVALID_SETTINGS',
      'SEASON_NOT_FOUND',
      'STALE_EDIT',
      'ALREADY_STARTED',
      'PRIZES_PAID',
      'DEAL_MADE',
      'HOST_IS_PLAYING',
      'TOURNAMENT_OVER',
    ],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    body: TournamentChange,
    answer: TournamentView,
  },
  startTournament: {
    method: 'POST',
    path: '/tournaments/:id/start',
    summary: 'Start the clock; online, also draw the seats and deal',
    description:
      'A live tournament starts only by this. An online one also starts by itself, at its `startsAt` or, as a sit-and-go, when it is full.',
    errors: ['ALREADY_STARTED', 'TOO_FEW_PLAYERS', 'MAINTENANCE', 'TOURNAMENT_OVER'],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    answer: TournamentView,
  },
  cancelTournament: {
    method: 'POST',
    path: '/tournaments/:id/cancel',
    summary: 'Cancel a tournament and refund its entries',
    description:
      'It cannot be undone, and is refused once a prize has been paid. Online, the hands in play are called off.',
    errors: ['PRIZES_PAID', 'HOST_IS_PLAYING', 'TOURNAMENT_OVER'],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    answer: TournamentView,
  },
  tournamentClock: {
    method: 'GET',
    path: '/tournaments/:id/clock',
    summary: 'The level clock',
    description: 'Gives the level, the next one and the time left. While it runs, count down to `endsAt`.',
    errors: [],
    access: 'player',
    params: OfId,
    query: Invited,
    answer: TournamentClock,
  },
  pauseClock: {
    method: 'POST',
    path: '/tournaments/:id/clock/pause',
    summary: 'Pause the clock; online tables stop after their hand',
    description:
      'It stays paused until `resumeClock`. A host who is entered may pause three times, for up to 15 minutes each.',
    errors: ['NOT_STARTED', 'HOST_IS_PLAYING', 'TOURNAMENT_OVER'],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    answer: TournamentClock,
  },
  resumeClock: {
    method: 'POST',
    path: '/tournaments/:id/clock/resume',
    summary: 'Let the clock run again',
    description:
      'Ends a pause. It does not end hand-for-hand or the talks of a deal, which also stop the clock.',
    errors: ['NOT_STARTED', 'HAND_FOR_HAND', 'TALKS_OPEN', 'HOST_IS_PLAYING', 'TOURNAMENT_OVER'],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    answer: TournamentClock,
  },
  setClock: {
    method: 'PUT',
    path: '/tournaments/:id/clock',
    summary: 'Set the level, the time left in it, or both',
    description: 'Give at least one of the two. A paused clock stays paused.',
    errors: ['NOT_STARTED', 'HOST_IS_PLAYING', 'TOURNAMENT_OVER'],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    body: z.object({
      levelIndex: z
        .int()
        .min(0)
        .max(199)
        .optional()
        .describe('Its place in `levels`, from 0. Defaults to the present level'),
      remainingMs: z
        .int()
        .min(0)
        .max(86_400_000)
        .optional()
        .describe('The milliseconds left in the level. Defaults to all of it'),
    }),
    answer: TournamentClock,
  },
  standings: {
    method: 'GET',
    path: '/tournaments/:id/standings',
    summary: 'Players by chips, then those who are out by place',
    description: "Gives each player's seat and chips or, once they are out, their place and prize.",
    errors: [],
    access: 'player',
    params: OfId,
    query: PlayersQuery.extend(Invited.shape),
    answer: pageOf(Standing),
  },
  prizes: {
    method: 'GET',
    path: '/tournaments/:id/prizes',
    summary: 'The prize for each place; they follow the field until registration closes',
    description: 'Lists the paid places from the first down.',
    errors: [],
    access: 'player',
    params: OfId,
    query: LongPage.extend(Invited.shape),
    answer: pageOf(Prize),
  },
  auditTrail: {
    method: 'GET',
    path: '/tournaments/:id/audit',
    summary: 'Who did what and when, newest first',
    description: 'Each entry has a `text` for people, and `by` is null for what happened by itself.',
    errors: [],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    query: LongPage,
    answer: pageOf(AuditEntry),
  },
  registerForTournament: {
    method: 'POST',
    path: '/tournaments/:id/registration',
    summary: 'Buy in to an online tournament, or re-enter it',
    description:
      "Is answered once the wallet has paid the buy-in, the fee and any bounty. An `entry_update` on the socket then names the caller's table, which they should watch.",
    errors: [...ENTRY_ERRORS, ...ONLINE_PURCHASE_ERRORS, 'NO_RE_ENTRIES', 'GAME_DISABLED'],
    access: 'player',
    params: OfId,
    query: Invited,
    body: Invited,
    status: 201,
    answer: TournamentEntry,
  },
  unregisterFromTournament: {
    method: 'DELETE',
    path: '/tournaments/:id/registration',
    summary: 'Leave before the start, with a refund',
    description: 'All that the caller paid goes back to their wallet. They may register again.',
    errors: ['PLAYER_NOT_FOUND', 'PLAYER_OUT', 'ALREADY_STARTED', 'TOURNAMENT_OVER'],
    access: 'player',
    params: OfId,
    answer: Done,
  },
  myTournaments: {
    method: 'GET',
    path: '/me/tournaments',
    summary: "The caller's entries, newest first",
    description:
      'Includes the live entries that a director has linked to the caller. Read it after a reconnect, since an `entry_update` can be lost.',
    errors: [],
    access: 'player',
    query: LongPage.extend({ active: z.stringbool().optional().describe('Only those that are not over') }),
    answer: pageOf(TournamentEntry),
  },
} as const satisfies Record<string, Route>);
