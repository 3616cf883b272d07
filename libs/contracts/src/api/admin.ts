import { z } from 'zod';
import { Account, Role } from './accounts.js';
import { GameType } from './table-settings.js';
import { Id, Timestamp } from './values.js';

export const StaffRole = Role.exclude(['player', 'site']);
export type StaffRole = z.infer<typeof StaffRole>;

const StaffDecision = z.object({
  reason: z.string(),
  by: z.string().describe("The admin's name"),
  at: Timestamp,
});

export const AccountGroup = z
  .enum(['members', 'invited', 'guests', 'staff', 'admins', 'banned'])
  .describe(
    '`members` have a password or are linked; the `invited` have neither yet; `admins` leaves out the banned',
  );
export type AccountGroup = z.infer<typeof AccountGroup>;

export const AccountRecord = Account.extend({
  isGuest: z.boolean(),
  hasPassword: z
    .boolean()
    .describe('A member who has none and is not linked has yet to use their invitation'),
  isLinked: z.boolean().describe('It signs in through a site, single sign-on or an API key'),
  hasSecondFactor: z.boolean(),
  createdAt: Timestamp,
  ban: StaffDecision.extend({
    isReasonShown: z.boolean().describe('The player is told the reason, unless release 0.1.0 stored it'),
  }).nullable(),
}).meta({ id: 'AccountRecord' });
export type AccountRecord = z.infer<typeof AccountRecord>;

export const GameName = z.enum([...GameType.options, 'roulette', 'hedgeem']).meta({ id: 'GameName' });
export type GameName = z.infer<typeof GameName>;

export const GameSwitch = z
  .object({ game: GameName, disabled: StaffDecision.nullable() })
  .meta({ id: 'GameSwitch' });
export type GameSwitch = z.infer<typeof GameSwitch>;

/** The logs that have an aggregate for each table, tournament or game. */
export const GameLogName = z.enum(['table', 'seating', 'casino']);
export type GameLogName = z.infer<typeof GameLogName>;

export const LoggedEvent = z.object({
  type: z.string().describe('`sealed` for a secret, which is never opened; `unreadable` for a damaged entry'),
  data: z.record(z.string(), z.unknown()).describe('As in proto/, with bytes in hex'),
});
export type LoggedEvent = z.infer<typeof LoggedEvent>;

export const LoggedCommit = z
  .object({
    version: z.int(),
    sequence: z.int().describe('Its number in the whole log'),
    at: Timestamp,
    commandId: z.string(),
    traceId: z.string().nullable(),
    events: z.array(LoggedEvent),
  })
  .meta({ id: 'LoggedCommit' });
export type LoggedCommit = z.infer<typeof LoggedCommit>;

export const ParkedNote = z
  .object({
    projection: z.string(),
    sequence: z.int(),
    log: z.string(),
    aggregateId: Id,
    reason: z.string(),
    at: Timestamp,
  })
  .meta({ id: 'ParkedNote' });
export type ParkedNote = z.infer<typeof ParkedNote>;

export const ActSubject = z.object({
  type: z.enum(['player', 'table', 'tournament', 'season', 'schedule', 'template', 'roulette_table']),
  id: Id,
  name: z
    .string()
    .nullable()
    .describe('The present one; null if there is no such thing, or its service is down'),
  field: z.string().describe('The field of `input` that led to it'),
});
export type ActSubject = z.infer<typeof ActSubject>;

export const AdminAct = z
  .object({
    number: z.int(),
    at: Timestamp,
    admin: z.object({ id: Id, name: z.string() }),
    isByMember: z.boolean().describe('false for an API key, or a token from the command line'),
    address: z.string(),
    action: z.string().describe("The route's operationId"),
    input: z.record(z.string(), z.unknown()),
    subjects: z.array(ActSubject).describe('Whom and what it was about'),
    outcome: z.string().nullable().describe("`done`, or a refusal's code; null while it is not known"),
  })
  .meta({ id: 'AdminAct' });
export type AdminAct = z.infer<typeof AdminAct>;
