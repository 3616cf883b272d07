import { z } from 'zod';
import { PlayerName, Session } from './accounts.js';
import { NAME_ERRORS, SESSION_ERRORS } from './error-groups.js';
import { Done, NumberedPage, OfId, type Route } from './route.js';
import { Deal } from './tournament-deals.js';
import { ENTRANT_NAME_LENGTH_MAX } from './tournament-settings.js';
import { Standing, TournamentView } from './tournament-view.js';
import { Chips, defaulting, Id, line, pageOf, Timestamp } from './values.js';

export const JOINED_SHOWN_MAX = 500;

export const Invitation = z
  .object({
    id: Id,
    status: z.enum(['open', 'used', 'expired', 'withdrawn']),
    uses: z.int(),
    usesLeft: z.int(),
    note: z.string().nullable(),
    createdAt: Timestamp,
    expiresAt: Timestamp,
    joined: z
      .array(z.object({ id: Id, name: z.string() }))
      .describe(`The first ${JOINED_SHOWN_MAX} who used it`),
  })
  .meta({ id: 'Invitation' });
export type Invitation = z.infer<typeof Invitation>;

/** All that a wall clock shows of its tournament. */
export const ClockFace = TournamentView.pick({
  name: true,
  status: true,
  gameType: true,
  limit: true,
  variants: true,
  limits: true,
  dealersChoice: true,
  clock: true,
  round: true,
  players: true,
  playersLeft: true,
  averageStack: true,
  tableCount: true,
  isFinalTable: true,
  prizePool: true,
  paidPlaces: true,
  topPrizes: true,
  cancelReason: true,
  levels: true,
  entries: true,
  rebuy: true,
  rebuys: true,
  isRebuyOpen: true,
  addOn: true,
  addOns: true,
  isAddOnOpen: true,
  addOnLevelIndex: true,
  bounty: true,
  guarantee: true,
  overlay: true,
}).extend({
  winner: z.object({ name: z.string() }).nullable(),
  talks: z.object({ prizesLeft: Chips }).nullable(),
  deal: z.object({ ...Deal.shape, shares: z.array(z.object({ amount: Chips })) }).nullable(),
});
export type ClockFace = z.infer<typeof ClockFace>;

/** All that a player's phone shows of them. */
export const LivePlayer = Standing.pick({
  id: true,
  name: true,
  status: true,
  tableName: true,
  seat: true,
  place: true,
  isTied: true,
  prize: true,
  rebuys: true,
  hasAddOn: true,
  bounty: true,
  bountiesWon: true,
  knockouts: true,
});
export type LivePlayer = z.infer<typeof LivePlayer>;

export const LIVE_PLAYERS_SHOWN_MAX = 50;

const LinkCode = z.string().max(256).describe('From the link /clock#CODE');
const ShowsSeats = z
  .boolean()
  .describe("The link also shows a live event's players and their seats, at /seat#CODE");

const ClockLink = z.object({
  code: z.string().nullable().describe('The page is /clock#CODE. null if there is no link'),
  showsSeats: ShowsSeats,
});

export const doorRoutes = {
  invite: {
    method: 'POST',
    path: '/admin/invitations',
    summary: 'Make an invitation. Its code is not shown again; its page is /join#CODE',
    description: '`register` takes the code as `invitation`. The room stores only its hash.',
    errors: [],
    access: 'admin',
    body: z.object({
      uses: defaulting(z.int().min(1).max(100_000).optional().describe('How many may join by it'), 1),
      days: defaulting(z.int().min(1).max(365).optional().describe('How many days it lasts'), 14),
      note: line(200).optional().describe('For admins, such as whom it is for'),
    }),
    // It may name a member, who can ask to be erased.
    unlogged: ['note'],
    status: 201,
    answer: Invitation.extend({ code: z.string() }),
  },
  invitations: {
    method: 'GET',
    path: '/admin/invitations',
    summary: 'The invitations, newest first',
    description: "Gives each one's status, its uses left and who joined by it, but not its code.",
    errors: [],
    access: 'admin',
    query: NumberedPage,
    answer: pageOf(Invitation),
  },
  withdrawInvitation: {
    method: 'DELETE',
    path: '/admin/invitations/:id',
    summary: 'Let nobody else join by an invitation',
    description: 'Those who have joined by it stay. One that is no longer open is left as it is.',
    errors: ['INVITATION_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    answer: Invitation,
  },
  visit: {
    method: 'POST',
    path: '/auth/visit',
    summary:
      'Come in by the link of a private table or tournament, as a visitor: a guest with no role, who reaches only that',
    description:
      "Opens an account and signs it in, where the room's `tableLinks` allows that. Give either `tableId` or `tournamentId`. Go on sending the `invite` with requests about that table or tournament.",
    errors: [
      'INVITATION_REQUIRED',
      'TABLE_NOT_FOUND',
      'TOURNAMENT_NOT_FOUND',
      ...NAME_ERRORS,
      ...SESSION_ERRORS,
    ],
    access: 'anyone',
    body: z.object({
      name: PlayerName,
      tableId: Id.optional().describe('The table that the link is for'),
      tournamentId: Id.optional().describe('In place of tableId'),
      invite: z.string().max(64).describe('The code from the link'),
    }),
    status: 201,
    answer: Session,
  },
  renewTournamentInvite: {
    method: 'POST',
    path: '/tournaments/:id/invite',
    summary: "Replace a private tournament's invite; the old one lets nobody in",
    description:
      'Those who have entered keep their access. Sockets that watched only by the old invite are closed.',
    errors: ['NOT_PRIVATE'],
    access: 'director',
    isOpenToHost: true,
    loggedFor: 'director',
    params: OfId,
    answer: z.object({ invite: z.string() }),
  },
  clockLink: {
    method: 'GET',
    path: '/tournaments/:id/clock-link',
    summary: "The link that shows a tournament's clock with no account",
    description: '`code` is null until `makeClockLink` has made one.',
    errors: [],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    answer: ClockLink,
  },
  makeClockLink: {
    method: 'PUT',
    path: '/tournaments/:id/clock-link',
    summary: "Give a tournament's clock a link, unless it has one",
    description:
      'For a screen on the wall, which opens `/clock#CODE` or calls `wallClock`. Calling it again keeps the code, and can change `showsSeats`.',
    errors: ['NO_CLOCK_LINKS', 'LIVE_ONLY'],
    access: 'director',
    isOpenToHost: true,
    loggedFor: 'director',
    params: OfId,
    body: z.object({ showsSeats: ShowsSeats.optional() }),
    answer: ClockLink,
  },
  withdrawClockLink: {
    method: 'DELETE',
    path: '/tournaments/:id/clock-link',
    summary: "Withdraw a clock's link. One that is made later has another code",
    description: 'Screens that use it stop at once. It does nothing if there is no link.',
    errors: [],
    access: 'director',
    isOpenToHost: true,
    loggedFor: 'director',
    params: OfId,
    answer: Done,
  },
  wallClock: {
    method: 'POST',
    path: '/wall-clock',
    summary: "The clock that a link shows. It is a POST so that no proxy logs the link's code",
    description:
      "Needs no token. Count down to the clock's `endsAt` by `serverTime`, and ask again for changes.",
    errors: ['INVALID_CODE', 'TOURNAMENT_NOT_FOUND'],
    access: 'anyone',
    body: z.object({ code: LinkCode }),
    answer: z.object({ tournament: ClockFace, serverTime: Timestamp, showsSeats: ShowsSeats }),
  },
  wallClockPlayers: {
    method: 'POST',
    path: '/wall-clock/players',
    summary: 'One player, or the first by name, of a link that shows seats',
    description:
      'Needs no token, so that a live player can find their seat on a phone. It gives up to 50 players, and `hasMore` says that the search should be narrowed.',
    errors: ['INVALID_CODE', 'TOURNAMENT_NOT_FOUND', 'PLAYER_NOT_FOUND'],
    access: 'anyone',
    body: z.object({
      code: LinkCode,
      playerId: Id.optional().describe('Give only this player'),
      search: line(ENTRANT_NAME_LENGTH_MAX).optional().describe('Part of a name'),
    }),
    answer: z.object({ items: z.array(LivePlayer), hasMore: z.boolean() }),
  },
} as const satisfies Record<string, Route>;
