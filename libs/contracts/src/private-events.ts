import { z } from 'zod';
import { Id } from './api/index.js';
import { call, checked, json } from './call.js';

/** Whether a player has ever been entered in a tournament, even if they have since withdrawn. */
export const hasEnteredCall = call(
  'seating.has-entered',
  checked(z.object({ tournamentId: Id, playerId: Id })),
  json<boolean>(),
);
