import { z } from 'zod';
import { NAME_ERRORS, POSTING_ERRORS } from './error-groups.js';
import { NumberedPage, OfId, type Route } from './route.js';
import { Chips, defaulting, Id, line, pageOf, Player, Timestamp } from './values.js';

export const SHEET_ROWS_MAX = 5000;
/** A sheet goes on to the wallet in one message, and the bus takes 1 MB. */
const SHEET_BYTES_MAX = 768 * 1024;

// A cell that breaks a rule is no fault of the request's: a check names every such row, not only the first.
const Text = z.string().max(1000);
const RowNumber = z
  .int()
  .min(1)
  .max(9_999_999)
  .optional()
  .describe('Its number in the sheet, by which answers name it. The default counts from 1');

function rowsOf<Row extends z.ZodType<{ row?: number | undefined }>>(row: Row): z.ZodArray<Row> {
  return z
    .array(row)
    .min(1, 'A sheet needs a row.')
    .max(SHEET_ROWS_MAX, `A sheet has at most ${SHEET_ROWS_MAX} rows. Split it.`)
    .refine(
      (rows) => new Set(rows.map((each, at) => each.row ?? at + 1)).size === rows.length,
      'Two rows have the same number.',
    )
    .describe("The sheet's rows, without its headings");
}

export const RefusedRow = z
  .object({ row: z.int(), field: z.string(), code: z.string(), message: z.string() })
  .meta({ id: 'RefusedRow' });
export type RefusedRow = z.infer<typeof RefusedRow>;

const SheetCheck = z.object({
  count: z.int().describe('Of the rows that are not refused'),
  total: Chips,
  refused: z.array(RefusedRow),
});

const Author = Player.omit({ isBot: true });

export const MemberRow = z.object({
  row: RowNumber,
  name: Text.describe("The new account's name"),
  chips: z.number().optional().describe('Opening chips, a whole number. The default is none'),
});
export type MemberRow = z.infer<typeof MemberRow>;

export const MemberImport = z
  .object({
    id: Id,
    at: Timestamp,
    author: Author,
    reason: z.string(),
    count: z.int(),
    total: Chips,
    isPaid: z.boolean().describe('False until the wallet has posted the opening chips'),
    withPassword: z.int().describe('How many have set a password'),
    waiting: z.int().describe('How many have yet to'),
    erased: z.int(),
    undo: z.enum(['running', 'done']).optional(),
  })
  .meta({ id: 'MemberImport' });
export type MemberImport = z.infer<typeof MemberImport>;

export const ImportLinks = MemberImport.extend({
  links: z
    .array(
      z.object({
        row: z.int(),
        player: Player,
        chips: Chips,
        code: z.string().describe('For POST /auth/reset. The page /reset#CODE takes it'),
        expiresAt: Timestamp,
      }),
    )
    .describe('For the members who have yet to set a password'),
}).meta({ id: 'ImportLinks' });
export type ImportLinks = z.infer<typeof ImportLinks>;

export const ImportCheck = SheetCheck.extend({
  importedBefore: MemberImport.optional().describe('A past import that has some of these members'),
});
export type ImportCheck = z.infer<typeof ImportCheck>;

export const DepositRow = z.object({
  row: RowNumber,
  nameOrId: Text.describe("The player's whole name, or their id"),
  amount: z.number().describe('A whole number of chips'),
  reference: Text.optional().describe("The default is the sheet's, a slash and the row's number"),
  reason: Text.optional().describe("The default is the sheet's"),
});
export type DepositRow = z.infer<typeof DepositRow>;

export const DepositSheet = z
  .object({
    id: Id,
    at: Timestamp,
    author: Author,
    reason: z.string().describe("The first deposit's"),
    reference: z.string().describe("The first deposit's"),
    firstPosition: z
      .int()
      .describe('Its deposits are the transfers from this one on, in the order of its rows'),
    count: z.int(),
    total: Chips,
    reversed: z.int().describe('How many of its deposits have been reversed'),
  })
  .meta({ id: 'DepositSheet' });
export type DepositSheet = z.infer<typeof DepositSheet>;

export const DepositsCheck = SheetCheck.extend({
  matches: z.array(z.object({ row: z.int(), player: Player })),
  postedBefore: DepositSheet.optional().describe(
    'The last sheet that paid the same players the same amounts',
  ),
});
export type DepositsCheck = z.infer<typeof DepositsCheck>;

const SHEET = { method: 'POST', bodyBytesMax: SHEET_BYTES_MAX, unlogged: ['rows'] } as const;
const Reason = line(200).describe('Why, for whoever reads the books later');

export const sheetRoutes = {
  checkImport: {
    ...SHEET,
    path: '/admin/imports/check',
    summary: 'Name every row that an import would refuse. Nothing changes',
    description: 'Is answered with 200 whatever the rows hold: each bad row is in `refused`, with its code.',
    errors: [],
    access: 'admin',
    isSlow: true,
    body: z.object({ rows: rowsOf(MemberRow) }),
    answer: ImportCheck,
  },
  importMembers: {
    ...SHEET,
    path: '/admin/imports',
    summary: 'Open accounts with opening chips, all or none. The same rows again give the same import',
    description:
      'Each member gets a link by which they set their password. One bad row refuses the whole sheet, and `checkImport` names them all.',
    errors: NAME_ERRORS,
    access: 'admin',
    isSlow: true,
    body: z.object({ rows: rowsOf(MemberRow), reason: defaulting(Reason.optional(), 'Opening chips') }),
    status: 201,
    answer: ImportLinks,
  },
  imports: {
    method: 'GET',
    path: '/admin/imports',
    summary: 'Past imports of members, newest first',
    description: 'Says of each how many of its members have set a password.',
    errors: [],
    access: 'admin',
    query: NumberedPage,
    answer: pageOf(MemberImport),
  },
  importLinks: {
    method: 'POST',
    path: '/admin/imports/:id/links',
    summary: "The links of an import's members who have yet to set a password",
    description:
      'Gives the links again, or with `renew` makes new ones. It is a POST because it can change them. After a change of the token secret, the old links still work but cannot be shown, so renew them.',
    errors: ['IMPORT_NOT_FOUND'],
    access: 'admin',
    isSlow: true,
    params: OfId,
    body: z.object({ renew: z.boolean().optional().describe('Make new links, and end the old ones') }),
    answer: ImportLinks,
  },
  undoImport: {
    method: 'POST',
    path: '/admin/imports/:id/undo',
    summary: "Begin to erase an import's untouched accounts, and to take back their opening chips",
    description:
      'An account stays if it has a password, a role, a ban, or other chips than its opening ones. The work goes on after the answer, until `imports` shows `undo` as `done`.',
    errors: ['IMPORT_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    status: 202,
    answer: MemberImport,
  },
  checkDeposits: {
    ...SHEET,
    path: '/finance/deposit-sheets/check',
    summary: 'Match a sheet to players, and name every row that would be refused. Nothing changes',
    description: 'Is answered with 200 whatever the rows hold: each bad row is in `refused`, with its code.',
    errors: [],
    access: 'finance',
    namesAccounts: true,
    isSlow: true,
    body: z.object({ rows: rowsOf(DepositRow) }),
    answer: DepositsCheck,
  },
  postDeposits: {
    ...SHEET,
    path: '/finance/deposit-sheets',
    summary: 'Post a deposit for each row, all or none',
    description:
      'One bad row refuses the whole sheet, and `checkDeposits` names them all. A sheet that pays the same players the same amounts as an earlier one needs `allowRepeat`.',
    errors: ['PLAYER_NOT_FOUND', 'PLAYER_AMBIGUOUS', 'SHEET_POSTED_BEFORE', ...POSTING_ERRORS],
    access: 'finance',
    namesAccounts: true,
    isSlow: true,
    body: z.object({
      rows: rowsOf(DepositRow),
      reason: Reason,
      reference: line(90).describe("The sheet's number in the outside record"),
      allowRepeat: z.boolean().optional().describe('Post it though the same sheet was posted before'),
    }),
    status: 201,
    answer: DepositSheet,
  },
  depositSheets: {
    method: 'GET',
    path: '/finance/deposit-sheets',
    summary: "Posted sheets, newest first. An import's opening chips are one too",
    description:
      "Gives each sheet's author, total and first transfer, and how many of its deposits have been reversed.",
    errors: [],
    access: 'finance',
    server: 'wallet',
    query: NumberedPage,
    answer: pageOf(DepositSheet),
  },
  reverseDeposits: {
    method: 'POST',
    path: '/finance/deposit-sheets/:id/reversal',
    summary: "Reverse those of a sheet's deposits that still stand, all or none",
    description: 'Every player must still have the chips available.',
    errors: ['SHEET_NOT_FOUND', 'ALREADY_REVERSED', 'INSUFFICIENT_FUNDS', 'ACCOUNT_ERASED'],
    access: 'finance',
    namesAccounts: true,
    isSlow: true,
    params: OfId,
    body: z.object({ reason: Reason }),
    status: 201,
    answer: DepositSheet,
  },
} as const satisfies Record<string, Route>;
