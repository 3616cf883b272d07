import { z } from 'zod';
import { RoomSettings } from './room-settings.js';
import { RoomStatus } from './room-status.js';

/** How the room looks. Anyone may know it. */
export const Branding = RoomSettings.pick({ name: true, logo: true, accent: true });
export type Branding = z.infer<typeof Branding>;

export const RoomProfile = Branding.extend({
  signUp: RoomSettings.shape.signUp,
  guests: z.boolean().describe('Whether a name alone opens an account just now'),
  tableLinks: RoomSettings.shape.tableLinks,
  chatDays: RoomSettings.shape.chatDays,
  origins: RoomSettings.shape.origins,
  closedGames: z
    .record(z.string(), z.string())
    .describe(
      "The admin's reason for each game that is disabled. A stranger to whom `inside` is null gets none",
    ),
  inside: RoomSettings.pick({ notice: true, timeZone: true, openTables: true, games: true, clockLinks: true })
    .nullable()
    .describe('null for a stranger or a visitor, unless anyone may come in'),
});
export type RoomProfile = z.infer<typeof RoomProfile>;

export const RoomUpdate = RoomProfile.extend({ type: z.literal('room_update') });
export type RoomUpdate = z.infer<typeof RoomUpdate>;

export const Room = z
  .object({
    mode: z.enum(['demo', 'production']),
    bots: z.boolean().describe('Whether a host can add bots'),
    freeChips: z
      .int()
      .describe("What a new account gets, and what a top-up brings all of a player's chips to"),
    publicUrl: z
      .string()
      .nullable()
      .describe('The origin at which members open the room, if its operator has set one'),
    ...RoomStatus.shape,
    ...RoomProfile.shape,
  })
  .meta({ id: 'Room' });
export type Room = z.infer<typeof Room>;
