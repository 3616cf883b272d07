import { z } from 'zod';
import { ChatRecord } from './chat.js';
import { SEEING_TABLE_ERRORS } from './error-groups.js';
import { Done, Invited, NumberedPage, OfId, type Route } from './route.js';
import { defaulting, Id, line, pageOf, Player, Timestamp } from './values.js';

export const HandRef = z
  .object({
    tableId: Id.describe('Where it was dealt'),
    handNumber: z.int().min(1).describe('Its number at that table'),
  })
  .meta({ id: 'HandRef' });
export type HandRef = z.infer<typeof HandRef>;

export const Lead = z
  .object({
    kind: z.enum(['one_way_flow', 'sit_together', 'soft_play']),
    players: z.array(Player).length(2).describe('For a flow, the giver and then the receiver'),
    summary: z.string().describe('The figures behind it, in words'),
    hands: z.array(HandRef).describe('Up to 20 that show it'),
  })
  .meta({ id: 'Lead' });
export type Lead = z.infer<typeof Lead>;

export const Leads = z
  .object({
    leads: z.array(Lead),
    hands: z.int().describe('How many cash hands were read'),
    since: Timestamp.describe('Later than was asked, if the period held more hands than one report reads'),
    until: Timestamp,
  })
  .meta({ id: 'Leads' });
export type Leads = z.infer<typeof Leads>;

const Reason = z.enum(['collusion', 'chip_dumping', 'bot', 'abuse', 'other']);

const Complaint = z.object({
  playerId: Id.describe('The player who is reported'),
  reason: Reason.describe('What they are reported for'),
  note: line(500).optional().describe("The reporter's own words, for staff"),
});

export const NewPlayerReport = z
  .object({
    ...Complaint.shape,
    hands: z
      .array(z.object(HandRef.shape))
      .min(1)
      .max(5)
      .describe('Finished hands that both were dealt into'),
  })
  .meta({ id: 'NewPlayerReport' });
export type NewPlayerReport = z.infer<typeof NewPlayerReport>;

export const PlayerReport = z
  .object({
    id: Id,
    at: Timestamp,
    by: Player,
    about: Player,
    reason: Reason,
    note: z.string(),
    hands: z.array(HandRef).describe("Empty for a report from a table's chat"),
    tableId: Id.optional().describe("For a report from a table's chat"),
    lineId: Id.optional().describe('The line of `chat` that is reported'),
    chat: z.array(ChatRecord).describe('What was said around it, oldest first'),
    closedAt: Timestamp.nullable(),
    closure: z.object({ reason: z.string(), by: z.string() }).nullable().describe('Who closed it, and why'),
  })
  .meta({ id: 'PlayerReport' });
export type PlayerReport = z.infer<typeof PlayerReport>;

export const integrityRoutes = {
  reportPlayer: {
    method: 'POST',
    path: '/reports',
    summary: "Ask staff to look at another player's hands. The chat around them is attached",
    description:
      'Both players must have been dealt into each hand. The reported player is not told. One player may have 20 reports open.',
    errors: ['HAND_NOT_FOUND', 'TOO_MANY_REPORTS'],
    access: 'player',
    body: NewPlayerReport,
    status: 201,
    answer: z.object({ id: Id }),
  },
  reportAtTable: {
    method: 'POST',
    path: '/tables/:id/reports',
    summary: 'Report a line of chat, or a player who sits or has spoken at the table. Its chat is attached',
    description: 'The reported player is not told. One player may have 20 reports open.',
    errors: [...SEEING_TABLE_ERRORS, 'LINE_NOT_FOUND', 'TOO_MANY_REPORTS'],
    access: 'player',
    params: OfId,
    body: Complaint.extend({
      lineId: Id.optional().describe("One of that player's lines"),
      ...Invited.shape,
    }),
    status: 201,
    answer: z.object({ id: Id }),
  },
  playerReports: {
    method: 'GET',
    path: '/admin/reports',
    summary: "Players' reports, newest first. The floor does not see those about themselves",
    description: 'Gives each report with its hands and the chat around them.',
    errors: [],
    access: 'floor',
    query: NumberedPage.extend({
      closed: z.stringbool().optional().describe('Give the closed ones, and not the open ones'),
    }),
    answer: pageOf(PlayerReport),
  },
  closeReport: {
    method: 'POST',
    path: '/admin/reports/:id/close',
    summary: 'Mark a report as dealt with',
    description: 'A report that is closed already keeps its first reason. `reopenReport` undoes it.',
    errors: ['REPORT_NOT_FOUND'],
    access: 'floor',
    params: OfId,
    body: z.object({ reason: line(200).describe('For other staff, and the admin log') }),
    answer: Done,
  },
  reopenReport: {
    method: 'POST',
    path: '/admin/reports/:id/reopen',
    summary: 'Put a closed report back among the open ones',
    description: 'Forgets who closed it, and why.',
    errors: ['REPORT_NOT_FOUND'],
    access: 'floor',
    params: OfId,
    answer: Done,
  },
  leads: {
    method: 'GET',
    path: '/admin/leads',
    summary: 'Pairs of players whose cash play is worth a look',
    description:
      'Looks for chips that flow one way, pairs who always sit together, and soft play. A lead is no proof. It reads up to 50,000 hands, and gives up to 200 leads.',
    errors: [],
    access: 'admin',
    server: 'table',
    isSlow: true,
    query: z.object({
      days: defaulting(
        z.coerce
          .number()
          .int()
          .min(1)
          .max(90)
          .optional()
          .describe('How many days to read, back from `until`'),
        7,
      ),
      until: z.coerce
        .number()
        .int()
        .min(0)
        .max(4e12)
        .optional()
        .describe('Milliseconds since the epoch; now by default'),
    }),
    answer: Leads,
  },
} as const satisfies Record<string, Route>;
