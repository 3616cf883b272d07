import { z } from 'zod';
import { Done, NumberedPage, OfId, type Route, servedBy } from './route.js';
import { OfPlayer } from './seating-requests.js';
import { TOURNAMENT_PLAYERS_MAX, TournamentMode } from './tournament-settings.js';
import { TournamentSummary } from './tournament-view.js';
import { CalendarDate, EditedVersion, Id, line, pageLimit, pageOf, Timestamp } from './values.js';

export const SEASON_PAGE_MAX = 1000;

const GivenPoints = z
  .number()
  .min(0, 'Points cannot be negative.')
  .max(100_000, 'The most is 100000 points.')
  .multipleOf(0.01, 'Points have at most two decimals.');
const Points = z.number().describe('To two decimals');
const FieldSize = z.int().min(2).max(TOURNAMENT_PLAYERS_MAX);

export const PointsFormula = z
  .enum(['linear', 'percent', 'square_root', 'table'])
  .describe(
    'For a place among so many players: players − place + 1; that as a percentage of the players; 10 × √(players / place); or by tables',
  );
export type PointsFormula = z.infer<typeof PointsFormula>;

export const PointsRule = z
  .object({
    formula: PointsFormula,
    tables: z
      .array(
        z.object({
          playersMin: FieldSize.describe('The smallest field that it is for'),
          points: z.array(GivenPoints).min(1).max(100).describe('From first place down'),
        }),
      )
      .min(1)
      .max(10)
      .optional()
      .describe('An event uses the one with the highest playersMin that its field reaches'),
    perEvent: GivenPoints.optional().describe('Points for taking part. Defaults to none'),
    perKnockout: GivenPoints.optional().describe('Points for each knockout. Defaults to none'),
    bestResults: z
      .int()
      .min(1)
      .max(1000)
      .optional()
      .describe("How many of a player's count. Defaults to all"),
  })
  .meta({ id: 'PointsRule', description: 'How a place in an event turns into points' });
export type PointsRule = z.infer<typeof PointsRule>;

export const NewSeason = z
  .object({
    name: line(80).describe("The season's name"),
    firstDate: CalendarDate.nullish().describe('Its first day. Without one, it has no beginning'),
    lastDate: CalendarDate.nullish().describe('A schedule puts only events within these dates in the season'),
    points: PointsRule.optional().describe('Defaults to the linear formula'),
  })
  .meta({ id: 'NewSeason' });
export type NewSeason = z.infer<typeof NewSeason>;

export const Season = z
  .object({
    id: Id,
    version: z.int().describe('Differs whenever the rest does'),
    name: z.string(),
    firstDate: z.string().nullable(),
    lastDate: z.string().nullable(),
    points: z.object(PointsRule.shape),
  })
  .meta({ id: 'Season' });
export type Season = z.infer<typeof Season>;

export const SeasonStanding = z
  .object({
    playerId: Id.describe("A member's account id, or one made from an unlinked entrant's name"),
    accountId: Id.nullable(),
    name: z.string(),
    rank: z.int(),
    isTied: z.boolean(),
    points: Points,
    results: z.int().describe('With those that are dropped'),
    wins: z.int(),
    bestPlace: z.int(),
    knockouts: z.int(),
  })
  .meta({ id: 'SeasonStanding' });
export type SeasonStanding = z.infer<typeof SeasonStanding>;

export const SeasonResult = z
  .object({
    tournamentId: Id,
    tournamentName: z.string(),
    mode: TournamentMode,
    at: Timestamp,
    isFinal: z.boolean().describe('false while the event goes on, when a place can still move'),
    players: z.int(),
    place: z.int(),
    isTied: z.boolean(),
    knockouts: z.int(),
    points: Points,
    isDropped: z.boolean().describe("It is not among the player's best, and adds nothing"),
  })
  .meta({ id: 'SeasonResult' });
export type SeasonResult = z.infer<typeof SeasonResult>;

export const seasonRoutes = servedBy('seating', {
  seasons: {
    method: 'GET',
    path: '/seasons',
    summary: 'Seasons, newest first',
    description: 'A season is a league of tournaments, with a rule that turns places into points.',
    errors: [],
    access: 'player',
    query: NumberedPage,
    answer: pageOf(Season),
  },
  createSeason: {
    method: 'POST',
    path: '/seasons',
    summary: 'Create a season',
    description: 'A tournament, template or schedule joins it by its `seasonId`.',
    errors: ['INVALID_SETTINGS'],
    access: 'director',
    loggedFor: 'director',
    unlogged: ['points'],
    body: NewSeason,
    status: 201,
    answer: Season,
  },
  previewPoints: {
    method: 'POST',
    path: '/seasons/preview',
    summary: 'What a rule gives each place in a field, without knockouts. It changes nothing',
    description: 'Lets a points rule be checked before it is saved.',
    errors: ['INVALID_SETTINGS'],
    access: 'director',
    body: z.object({ points: PointsRule, players: FieldSize.describe('The size of the field') }),
    answer: z.object({ points: z.array(Points).describe('From first place down to the hundredth') }),
  },
  season: {
    method: 'GET',
    path: '/seasons/:id',
    summary: 'One season',
    description: 'Gives its name, dates and points rule. The table of players is `seasonStandings`.',
    errors: ['SEASON_NOT_FOUND'],
    access: 'player',
    params: OfId,
    answer: Season,
  },
  changeSeason: {
    method: 'PUT',
    path: '/seasons/:id',
    summary: "Replace any of a season's fields. A new points rule scores all its events again",
    description: 'Changes only the fields that are sent. A date is removed with null.',
    errors: ['SEASON_NOT_FOUND', 'INVALID_SETTINGS', 'STALE_EDIT'],
    access: 'director',
    loggedFor: 'director',
    unlogged: ['points'],
    params: OfId,
    body: NewSeason.extend({ version: EditedVersion }).partial(),
    answer: Season,
  },
  deleteSeason: {
    method: 'DELETE',
    path: '/seasons/:id',
    summary: 'Delete a season that no event, template or schedule names',
    description: 'A cancelled event does not keep it.',
    errors: ['SEASON_NOT_FOUND', 'SEASON_IN_USE'],
    access: 'director',
    loggedFor: 'director',
    params: OfId,
    answer: Done,
  },
  seasonEvents: {
    method: 'GET',
    path: '/seasons/:id/events',
    summary: 'The events that count towards a season, latest first',
    description: "Lists the tournaments whose `seasonId` is this season's.",
    errors: ['SEASON_NOT_FOUND'],
    access: 'player',
    params: OfId,
    query: NumberedPage,
    answer: pageOf(TournamentSummary),
  },
  seasonStandings: {
    method: 'GET',
    path: '/seasons/:id/standings',
    summary: "A season's players by points",
    description:
      "Is worked out from the events' results as they are now, so a corrected result changes it. A season may have up to 200,000 results, and a page up to 1,000 players.",
    errors: ['SEASON_NOT_FOUND', 'SEASON_TOO_LARGE'],
    access: 'player',
    params: OfId,
    query: NumberedPage.extend({ limit: pageLimit(SEASON_PAGE_MAX, 100) }),
    answer: pageOf(SeasonStanding),
  },
  seasonResults: {
    method: 'GET',
    path: '/seasons/:id/standings/:playerId',
    summary: "One player's results in a season, latest first",
    description: 'Takes a `playerId` from `seasonStandings`. One with no results gives an empty list.',
    errors: ['SEASON_NOT_FOUND', 'SEASON_TOO_LARGE'],
    access: 'player',
    params: OfPlayer,
    query: NumberedPage,
    answer: pageOf(SeasonResult),
  },
} as const satisfies Record<string, Route>);

/** The gateway writes the file, since it has the members' present names. */
export const seasonExportRoutes = {
  exportSeason: {
    method: 'GET',
    path: '/seasons/:id/export',
    summary: "A season's standings as CSV",
    description: 'The columns are rank, name, points, results, wins, best_place, knockouts and account_id.',
    errors: ['SEASON_NOT_FOUND', 'SEASON_TOO_LARGE'],
    access: 'player',
    params: OfId,
    answer: 'download',
  },
} as const satisfies Record<string, Route>;
