import { z } from 'zod';
import { GameName } from './admin.js';
import { SiteOrigins } from './origins.js';
import { line } from './values.js';

export const LOGO_BYTES_MAX = 512 * 1024;
export const LOGO_PIXELS_MAX = 2048;

/** Mends the case and keeps the name: `Intl` alone would turn Asia/Kolkata into Asia/Calcutta. */
function spellingOf(timeZone: string): string | undefined {
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    return known.toLowerCase() === timeZone.toLowerCase() ? known : timeZone;
  } catch {
    return undefined;
  }
}

export const TimeZone = line(64)
  // Newer versions of Node also take an offset, which knows nothing of summer time.
  .refine((name) => /^[a-z]/i.test(name) && spellingOf(name), 'Give an IANA name, such as Europe/London.')
  .overwrite((name) => spellingOf(name) ?? name);

export const SignUpRule = z.enum(['open', 'invitation', 'closed']);
export type SignUpRule = z.infer<typeof SignUpRule>;

/** What an admin sets. Each field is stored by itself, so a new one needs only its default. */
export const SettingFields = z.object({
  name: line(60).describe("The room's name"),
  accent: z
    .string()
    .regex(/^#[0-9a-fA-F]{6}$/, 'Give a colour as #rrggbb.')
    .toLowerCase()
    .nullable()
    .describe('Pages lighten a colour that is too dark to read. null for the usual brass'),
  timeZone: TimeZone.describe('An IANA name, such as Europe/London. Reports and schedules count days in it'),
  notice: line(500).nullable().describe('Shown to everyone who is signed in'),
  openTables: z
    .enum(['everyone', 'members', 'staff'])
    .describe('Who may open a poker table. `members` leaves out guests'),
  chatDays: z.int().min(1).max(365).describe('For how many days chat is kept'),
  signUp: SignUpRule.describe('Who may become a member: anyone, those with an invitation, or nobody'),
  guests: z.boolean().describe('Whether a name alone opens an account. Never while sign-up is closed'),
  tableLinks: z
    .boolean()
    .describe("Whether a private table's or tournament's link lets a stranger in, to that alone"),
  clockLinks: z.boolean().describe("Whether a wall clock's link shows that clock with no account"),
  origins: SiteOrigins,
});
export type SettingFields = z.infer<typeof SettingFields>;

export const RoomSettings = SettingFields.extend({
  games: z.array(GameName).max(GameName.options.length).describe('The games on offer'),
  logo: z.string().nullable().describe("The picture's path on this server"),
}).meta({ id: 'RoomSettings' });
export type RoomSettings = z.infer<typeof RoomSettings>;
