import { z } from 'zod';
import { NumberedPage, type Route } from './route.js';
import { EntrantName, LIST_BYTES_MAX } from './seating-requests.js';
import { ENTRANT_NAME_LENGTH_MAX, PLAYERS_AT_ONCE } from './tournament-settings.js';
import { Id, line, pageOf } from './values.js';

export const FoundMember = z
  .object({ id: Id.describe("A live entrant's accountId"), name: z.string(), isGuest: z.boolean() })
  .meta({ id: 'FoundMember' });
export type FoundMember = z.infer<typeof FoundMember>;

export const memberSearchRoutes = {
  findMembers: {
    method: 'GET',
    path: '/members',
    summary: 'Find the account to link a live entrant to. Names that begin with the search come first',
    description:
      'Gives names and ids alone, and leaves out bots. Use an id as `accountId` in `enterPlayer` or `changeEntrant`.',
    errors: [],
    access: 'director',
    query: NumberedPage.extend({
      search: line(ENTRANT_NAME_LENGTH_MAX)
        .optional()
        .describe('Part of a name, whatever its case, or an id'),
    }),
    answer: pageOf(FoundMember),
  },
  matchMembers: {
    method: 'POST',
    path: '/members/matches',
    summary: 'Find the accounts that have these names. Nothing changes',
    description:
      'A whole name must match, whatever its case or spacing. Bots are left out, and so are names that nobody has.',
    errors: [],
    access: 'director',
    body: z.object({
      names: z.array(EntrantName).min(1).max(PLAYERS_AT_ONCE).describe('The names of live entrants'),
    }),
    bodyBytesMax: LIST_BYTES_MAX,
    answer: z.object({
      matches: z.array(z.object({ name: z.string().describe('As it was sent'), member: FoundMember })),
    }),
  },
} as const satisfies Record<string, Route>;
