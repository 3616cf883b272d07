import { z } from 'zod';
import { Cause } from './money.js';
import { Amount, Chips, Id, line, Timestamp } from './values.js';

export const AccountName = z
  .string()
  .regex(
    /^(issuance|house|rake|fees|(player|held|table|pool):[\w-]{1,64})$/,
    'An account is issuance, house, rake, fees, player:ID, held:ID, table:ID or pool:ID.',
  )
  .describe(
    'A ledger account: `issuance`, `house`, `rake`, `fees`, `player:ID`, `held:ID`, `table:ID` or `pool:ID`',
  );

const WHEN =
  'Give a day, as in 2026-03-31, or a time with its zone, as in 2026-03-31T06:00:00+02:00. In a URL, write + as %2B.';
const When = z.union([z.iso.date(WHEN), z.iso.datetime({ offset: true, error: WHEN })], WHEN);

const upTo = z.coerce
  .number()
  .int()
  .min(0)
  .optional()
  .describe('Leaves out the transfers after this position, so that several reports show one moment');

export const Moment = z.object({
  at: When.optional().describe("A time, or a day in the room's zone for its end. The default is now"),
  upTo,
});

export const Period = z.object({
  from: When.optional().describe(
    "The first time, or day in the room's zone. The default is the ledger's start",
  ),
  to: When.optional().describe("The last time, or day in the room's zone. The default is now"),
  upTo,
});

export const LedgerSpan = z
  .object({
    timeZone: z.string().describe("The room's, in which days are counted"),
    after: z.int().describe('The last transfer before the period; 0 for none'),
    upTo: z.int().describe("The period's last transfer so far"),
  })
  .meta({ id: 'LedgerSpan' });
export type LedgerSpan = z.infer<typeof LedgerSpan>;

const Name = z.string().optional().describe("The player's, table's or tournament's name");
const Position = z.int().describe("The transfer's number, in commit order");

export const AccountBalance = z
  .object({ account: z.string(), name: Name, balance: z.int() })
  .meta({ id: 'AccountBalance' });
export type AccountBalance = z.infer<typeof AccountBalance>;

export const LedgerEntry = z
  .object({
    position: Position,
    at: Timestamp,
    kind: z.string(),
    account: z.string(),
    name: Name,
    amount: z.int().describe('Negative when chips left the account'),
    balance: z.int(),
    transferId: z.string(),
    cause: Cause.optional(),
    reason: z.string().optional(),
    reference: z.string().optional(),
    author: z.string().optional(),
    authorId: z.string().optional(),
    reverses: Position.optional(),
    reversedBy: Position.optional(),
  })
  .meta({ id: 'LedgerEntry', description: "One account's part in a transfer" });
export type LedgerEntry = z.infer<typeof LedgerEntry>;

export const Transfer = z
  .object({ position: Position, entries: z.array(LedgerEntry) })
  .meta({ id: 'Transfer' });
export type Transfer = z.infer<typeof Transfer>;

const Movement = z.object({
  kind: z.string().describe('The kind of account, such as player or rake'),
  opening: z.int(),
  chipsIn: Chips,
  chipsOut: Chips,
  closing: z.int(),
});

const TransferTotal = z.object({
  kind: z.string(),
  transfers: z.int(),
  amount: Chips.describe('For settlements, the stakes that were settled'),
  toWallets: z
    .int()
    .describe("What players' wallets gained or lost by them. For settlements, what was returned"),
});

const Owed = z.object({
  kind: z.enum(['player', 'held', 'table', 'pool']),
  accounts: z.int(),
  balance: Chips,
});

const Rake = z.object({ day: z.iso.date(), tableId: Id, name: Name, hands: z.int(), rake: z.int() });

const HouseResult = z.object({
  game: z.string(),
  stakes: z.int(),
  staked: Chips,
  returned: Chips,
  houseResult: z.int(),
  actualReturn: z.number().describe('Returned over staked'),
  theoreticalReturn: z.number().describe('What the same stakes return on average'),
});

const OpenHold = z.object({
  since: Timestamp,
  ageSeconds: z.int(),
  account: z.string(),
  name: Name,
  game: z.string(),
  amount: Chips,
  position: Position,
  holdId: z.string(),
});

const UnpaidPayment = z.object({
  since: Timestamp,
  ageSeconds: z.int(),
  kind: z.string(),
  account: z.string().describe('Whom it is owed to'),
  name: Name,
  amount: Chips,
  code: z.string(),
  reason: z.string(),
  transferId: z.string(),
});

const ReconciliationRun = z.object({
  run: z.int(),
  finishedAt: Timestamp,
  durationMs: z.int(),
  fromPosition: z.int().describe('0 for a full run'),
  ledgerPosition: z.int(),
  differenceCount: z.int(),
});

/** Each report's row. Its fields, in this order, are the columns of its CSV file. */
export const REPORT_ROWS = {
  'trial-balance': AccountBalance,
  statement: LedgerEntry,
  journal: LedgerEntry,
  postings: LedgerEntry,
  movements: Movement,
  'transfer-totals': TransferTotal,
  owed: Owed,
  rake: Rake,
  'house-results': HouseResult,
  'open-holds': OpenHold,
  'unpaid-payments': UnpaidPayment,
  reconciliations: ReconciliationRun,
};

export type ReportName = keyof typeof REPORT_ROWS;
export type ReportRow<Name extends ReportName> = z.infer<(typeof REPORT_ROWS)[Name]>;
export const ReportName = z.enum(Object.keys(REPORT_ROWS) as [ReportName, ...ReportName[]]);

/** What narrows a report. Each takes only the parts that its paged route does. */
export const ReportScope = z.object({ ...Period.shape, ...Moment.shape, account: AccountName.optional() });
export type ReportScope = z.infer<typeof ReportScope>;

const Reason = line(200).describe('Why, for whoever reads the books later');
const Reference = line(100).describe("The payment's number in the outside record");

export const NewPosting = z.object({
  playerId: Id.describe('The player whose wallet it is'),
  amount: Amount.min(1, 'The least is 1 chip.').describe('How many chips'),
  reason: Reason,
  reference: Reference,
});
export type NewPosting = z.infer<typeof NewPosting>;

export const NewReversal = z.object({ reason: Reason, reference: Reference.optional() });
export type NewReversal = z.infer<typeof NewReversal>;
