import { z } from 'zod';
import { NumberedPage, type Route } from './route.js';
import { ENTRANT_NAME_LENGTH_MAX } from './tournament-settings.js';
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
} as const satisfies Record<string, Route>;
