import { z } from 'zod';
import { Id, type Wait } from './api/index.js';
import { call, checked, json } from './call.js';

const TableWish = z.object({
  tableId: Id,
  buyIn: z.int().min(0),
  agreedRake: z.object({ percent: z.number(), cap: z.int().min(0) }).optional(),
  /** The player named no buy-in, so it may rise to what they must bring back. */
  mayRise: z.boolean(),
});
export type TableWish = z.infer<typeof TableWish>;

const WaitRequest = z.object({
  /** The wait's id, so that a repeated request finds the same wait. */
  id: Id,
  playerId: Id,
  name: z.string(),
  isBot: z.boolean(),
  /** Best first. The first with a seat to spare is taken, or else the one with the shortest list. */
  wishes: z.array(TableWish).readonly(),
});
export type WaitRequest = z.infer<typeof WaitRequest>;

/** Puts a player on a cash table's waiting list. The gateway has checked that they may see each table. */
export const beginWaitCall = call('seating.begin-wait', checked(WaitRequest), json<Wait>());
