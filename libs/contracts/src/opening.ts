import { z } from 'zod';
import { call, checked, json } from './call.js';
import { Empty } from './gen/cardroom/bus/v1/bus.js';

const Opening = z.object({
  gameType: z.string().optional(),
  variants: z.array(z.string()).optional(),
  preset: z.string().optional(),
  /** A director may open an event during maintenance. A schedule waits for its end. */
  isScheduled: z.boolean(),
});

/** Refuses, with the reason, an online event that the room does not offer just now. Any gateway answers. */
export const mayOpenOnline = call('gateway.may-open-online', checked(Opening), Empty);

/** The zone of the room's own days. Any gateway answers. */
export const roomZoneCall = call('gateway.room-zone', Empty, json<{ timeZone: string }>());
