import { z } from 'zod';
import { call, checked, json } from './call.js';

/**
 * Some of the live entrants who are linked to an account, or were when they were withdrawn, in the order of their ids.
 * Ask again with `after` until none comes.
 */
export const linkedEntrantsCall = call(
  'seating.linked-entrants',
  checked(z.object({ accountId: z.string(), after: z.string() })),
  json<{ id: string; name: string }[]>(),
);
