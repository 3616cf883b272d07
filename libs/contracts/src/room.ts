import { type Call, call } from './call.js';
import { refuse } from './outcome.js';
import { Empty } from './gen/cardroom/bus/v1/bus.js';
import { CarryRequest } from './gen/cardroom/log/v1/archive.js';
import type { LogName } from './subjects.js';

/** The host adds the admin's reason to the message. */
export const IN_MAINTENANCE = /* @__PURE__ */ refuse('MAINTENANCE', 'The room is closed for maintenance.');

export const ROOM_HALTED = /* @__PURE__ */ refuse(
  'ROOM_HALTED',
  'Play has stopped because some of the records were lost. It goes on once an admin has looked into it.',
);

/** Begins the command id of an aggregate's first commit after an accepted loss, which moves no chips. */
export const AFTER_LOSS = 'after-loss/';

/**
 * Asks a game's service to put every open aggregate in the active set, so that a recovery reaches the idle ones too.
 */
export function wakeOpenCall(log: LogName): Call<Empty, Empty> {
  return call(`${log}.wake-open`, Empty, Empty);
}

/** The archiver asks this of a partition's owner, for each open aggregate, before it trims their shard. */
export function carryCall(log: LogName, partition: number): Call<CarryRequest, Empty> {
  return call(`${log}.carry.${partition}`, CarryRequest, Empty);
}
