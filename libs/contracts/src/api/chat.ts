import { z } from 'zod';
import { Done, NumberedPage, OfId, type Route } from './route.js';
import { Id, line, pageOf, PageQuery, Player, Timestamp } from './values.js';

const MUTE_MINUTES_MAX = 365 * 24 * 60;

export const ChatRecord = z
  .object({
    lineId: Id,
    tableId: Id,
    player: Player,
    text: z.string(),
    at: Timestamp,
    isRemoved: z.boolean().describe("Staff have taken it off players' screens"),
  })
  .meta({ id: 'ChatRecord' });
export type ChatRecord = z.infer<typeof ChatRecord>;

export const ChatRemoved = z.object({ type: z.literal('chat_removed'), tableId: Id, lineId: z.string() });
export type ChatRemoved = z.infer<typeof ChatRemoved>;

/** What a player whom staff have muted is told. */
export const StaffMuteTerms = z.object({
  reason: z.string(),
  until: Timestamp.nullable().describe('null until staff lift it'),
});
export type StaffMuteTerms = z.infer<typeof StaffMuteTerms>;

export const StaffMute = StaffMuteTerms.extend({
  player: Player,
  by: z.string().describe('The name of whoever muted them'),
  at: Timestamp,
}).meta({ id: 'StaffMute' });
export type StaffMute = z.infer<typeof StaffMute>;

export const StaffMuteUpdate = z.object({ type: z.literal('staff_mute'), mute: StaffMuteTerms.nullable() });
export type StaffMuteUpdate = z.infer<typeof StaffMuteUpdate>;

export const chatRoutes = {
  readChat: {
    method: 'GET',
    path: '/admin/chat',
    summary: 'The chat that the room still keeps, newest first, at private and closed tables too',
    description: "Includes the lines that staff have removed. Chat is kept for the room's `chatDays`.",
    errors: [],
    access: 'floor',
    query: NumberedPage.extend({
      tableId: Id.optional().describe('Only what was said at this table'),
      playerId: Id.optional().describe("Only this player's"),
    }),
    answer: pageOf(
      ChatRecord.extend({ tableName: z.string().nullable().describe('null if the table did not answer') }),
    ),
  },
  removeChatLine: {
    method: 'PUT',
    path: '/admin/chat/:lineId/removal',
    summary: "Take a line off players' screens. Staff can still read it",
    description: 'Those who watch the table get `chat_removed`. `restoreChatLine` undoes it.',
    errors: ['LINE_NOT_FOUND'],
    access: 'floor',
    params: z.object({ lineId: Id }),
    answer: Done,
  },
  restoreChatLine: {
    method: 'DELETE',
    path: '/admin/chat/:lineId/removal',
    summary: 'Show a removed line to players again',
    description: 'Those who watch the table get the line again as `chat`.',
    errors: ['LINE_NOT_FOUND'],
    access: 'floor',
    params: z.object({ lineId: Id }),
    answer: Done,
  },
  staffMutes: {
    method: 'GET',
    path: '/admin/mutes',
    summary: 'The players whom staff have muted',
    description: 'Lists the mutes that are in force, each with its reason, its author and its end.',
    errors: [],
    access: 'floor',
    query: PageQuery.extend({ playerId: Id.optional().describe("Only this player's") }),
    answer: pageOf(StaffMute),
  },
  imposeStaffMute: {
    method: 'PUT',
    path: '/admin/accounts/:id/mute',
    summary: 'Keep a player from chatting at any table. It replaces a mute that is in force',
    description:
      "The player gets `staff_mute`, and their chat is refused with `MUTED_BY_STAFF`. Only an admin may change their own mute, or an admin's.",
    errors: ['PLAYER_NOT_FOUND'],
    access: 'floor',
    params: OfId,
    body: z.object({
      reason: line(200).describe('The player is shown this'),
      minutes: z
        .int()
        .min(1)
        .max(MUTE_MINUTES_MAX)
        .optional()
        .describe('How many minutes it lasts. Without it, until it is lifted'),
    }),
    answer: StaffMute,
  },
  liftStaffMute: {
    method: 'DELETE',
    path: '/admin/accounts/:id/mute',
    summary: 'Let a muted player chat again',
    description:
      "Does nothing if the player is not muted. Only an admin may lift their own mute, or an admin's.",
    errors: ['PLAYER_NOT_FOUND'],
    access: 'floor',
    params: OfId,
    answer: Done,
  },
} as const satisfies Record<string, Route>;
