import { z } from 'zod';
import { POSTING_ERRORS } from './error-groups.js';
import {
  AccountBalance,
  AccountName,
  LedgerSpan,
  Moment,
  NewPosting,
  NewReversal,
  Period,
  REPORT_ROWS,
  ReportName,
  ReportScope,
  Transfer,
} from './finance.js';
import { Reconciliation } from './money.js';
import type { Route } from './route.js';
import { line, pageOf, PageQuery, Player } from './values.js';

const Paging = PageQuery.extend({ cursor: line(400).optional().describe("The previous page's nextCursor") });
const PageOfPeriod = Paging.extend(Period.shape);
const PageAtMoment = Paging.extend(Moment.shape);
const OfAccount = z.object({ account: AccountName });
const OfTransfer = z.object({
  position: z.coerce.number().int().min(1).describe("The transfer's number, in commit order"),
});

const READ = { method: 'GET', access: 'finance' } as const;
const LOOK = { ...READ, server: 'wallet', namesAccounts: true } as const;
const REPORT = { ...LOOK, isSlow: true } as const;
const POST = {
  method: 'POST',
  access: 'finance',
  namesAccounts: true,
  status: 201,
  answer: Transfer,
} as const;

export const financeRoutes = {
  ledgerSpan: {
    ...READ,
    server: 'wallet',
    path: '/finance/span',
    summary:
      "The positions at which a period begins and ends. Give `upTo` to each report for one moment's figures",
    description:
      'Turns a period into numbers of transfers. Reports that are all given the same `upTo` agree with each other, even while play goes on.',
    errors: [],
    query: Period.omit({ upTo: true }),
    answer: LedgerSpan,
  },
  accountsNamed: {
    ...LOOK,
    path: '/finance/accounts',
    summary: "The room's own account, and the newest 20 tables and prize pools, with a name in any case",
    description:
      'Finds the ledger account, such as `table:ID`, that the other finance routes take. For a player, use `findPlayer`.',
    errors: [],
    query: z.object({ name: line(100).describe('The whole name of an account, a table or a tournament') }),
    answer: z.object({ items: z.array(AccountBalance) }),
  },
  trialBalance: {
    ...REPORT,
    path: '/finance/trial-balance',
    summary: 'Every balance that is not zero. They sum to zero',
    description: 'Lists the accounts with their balances at one moment.',
    errors: [],
    query: PageAtMoment,
    answer: pageOf(REPORT_ROWS['trial-balance']),
  },
  accountBalance: {
    ...LOOK,
    path: '/finance/accounts/:account/balance',
    summary: "An account's balance at a time",
    description: 'An account that has never been used has a balance of 0.',
    errors: [],
    params: OfAccount,
    query: Moment,
    answer: AccountBalance,
  },
  accountStatement: {
    ...REPORT,
    path: '/finance/accounts/:account/statement',
    summary: "An account's entries, newest first",
    description: 'Gives each entry with the balance after it, and its cause or its reason.',
    errors: [],
    params: OfAccount,
    query: PageOfPeriod,
    answer: pageOf(REPORT_ROWS.statement),
  },
  journal: {
    ...REPORT,
    path: '/finance/journal',
    summary: 'Every entry, oldest first',
    description:
      'Lists the whole ledger for a period. The entries of one transfer have the same `position`, and sum to zero.',
    errors: [],
    query: PageOfPeriod,
    answer: pageOf(REPORT_ROWS.journal),
  },
  postings: {
    ...REPORT,
    path: '/finance/postings',
    summary: 'Deposits, withdrawals and reversals, newest first',
    description: 'Lists what finance staff posted, each with its author, reason and reference.',
    errors: [],
    query: PageOfPeriod,
    answer: pageOf(REPORT_ROWS.postings),
  },
  movements: {
    ...REPORT,
    path: '/finance/movements',
    summary: 'Opening balance, chips in and out, and closing balance, by kind of account',
    description: 'Sums a period, with one row for each kind of account.',
    errors: [],
    query: PageOfPeriod,
    answer: pageOf(REPORT_ROWS.movements),
  },
  transferTotals: {
    ...REPORT,
    path: '/finance/transfer-totals',
    summary: 'The number and amount of transfers, by kind',
    description: 'Sums a period, with one row for each kind of transfer, such as a buy-in or a prize.',
    errors: [],
    query: PageOfPeriod,
    answer: pageOf(REPORT_ROWS['transfer-totals']),
  },
  owed: {
    ...REPORT,
    path: '/finance/owed',
    summary: 'What is owed to players: chips in wallets, stakes, tables and prize pools',
    description: 'Gives one row for each of those four kinds of account, at one moment.',
    errors: [],
    query: PageAtMoment,
    answer: pageOf(REPORT_ROWS.owed),
  },
  rake: {
    ...REPORT,
    path: '/finance/rake',
    summary: 'Rake by day and table',
    description: "Days are counted in the room's time zone.",
    errors: [],
    query: PageOfPeriod,
    answer: pageOf(REPORT_ROWS.rake),
  },
  houseResults: {
    ...REPORT,
    path: '/finance/house-results',
    summary: "The house's result by game, with actual beside theoretical return",
    description: "Sums the casino's settled stakes in a period, with one row for each game.",
    errors: [],
    query: PageOfPeriod,
    answer: pageOf(REPORT_ROWS['house-results']),
  },
  openHolds: {
    ...REPORT,
    path: '/finance/open-holds',
    summary: 'Stakes without a result, oldest first',
    description:
      'Lists the casino stakes whose chips are held just now. An old one points to a game that is stuck.',
    errors: [],
    query: Paging,
    answer: pageOf(REPORT_ROWS['open-holds']),
  },
  unpaidPayments: {
    ...REPORT,
    path: '/finance/unpaid-payments',
    summary: 'Payments that the wallet could not make, oldest first',
    description: "Lists what a game owes and the ledger refused, each with the refusal's code.",
    errors: [],
    query: Paging,
    answer: pageOf(REPORT_ROWS['unpaid-payments']),
  },
  exportReport: {
    ...READ,
    path: '/finance/:report/export',
    summary: 'A whole report as a CSV file. A statement needs an account, and comes oldest first',
    description:
      "Takes the same filters as the report's own route, and refuses any other. The columns are the fields of its rows. The file is UTF-8 with a byte order mark, and text that a spreadsheet would run or alter has an apostrophe before it. If the file cannot be finished, the connection is broken.",
    errors: [],
    isSlow: true,
    params: z.object({ report: ReportName.describe('Which report') }),
    query: ReportScope,
    answer: 'download',
  },
  findPlayer: {
    ...READ,
    path: '/finance/player',
    summary: 'The player with a name or an id',
    description:
      "The name must be whole, in any case. An id is tried first, so that nobody can be paid by taking another's id as their name.",
    errors: ['PLAYER_NOT_FOUND'],
    query: z.object({ nameOrId: line(100).describe("A player's whole name, or their id") }),
    answer: Player,
  },
  transfer: {
    ...LOOK,
    path: '/finance/transfers/:position',
    summary: 'One transfer',
    description: 'Gives its entries, one for each account that it touched.',
    errors: ['TRANSFER_NOT_FOUND'],
    params: OfTransfer,
    answer: Transfer,
  },
  deposit: {
    ...POST,
    path: '/finance/deposits',
    summary: 'Issue chips that a player has bought',
    description:
      "Moves chips from `issuance` to the player's wallet. A `reference` can be used once, so one payment cannot be credited twice.",
    errors: ['PLAYER_NOT_FOUND', ...POSTING_ERRORS],
    body: NewPosting,
  },
  withdraw: {
    ...POST,
    path: '/finance/withdrawals',
    summary: 'Take back chips that a player redeems',
    description:
      "Moves available chips from the player's wallet to `issuance`. A `reference` can be used once.",
    errors: ['PLAYER_NOT_FOUND', 'INSUFFICIENT_FUNDS', ...POSTING_ERRORS],
    body: NewPosting,
  },
  reverse: {
    ...POST,
    path: '/finance/transfers/:position/reversal',
    summary: 'Undo a transfer by posting its opposite',
    description:
      "Both transfers stay in the ledger. A game's transfer can be reversed only when the last reconciliation names it as doubled or without a cause. A reversal is final.",
    errors: [
      'TRANSFER_NOT_FOUND',
      'NOT_REVERSIBLE',
      'ALREADY_REVERSED',
      'INSUFFICIENT_FUNDS',
      ...POSTING_ERRORS,
    ],
    params: OfTransfer,
    body: NewReversal,
  },
  reconciliation: {
    ...LOOK,
    path: '/finance/reconciliation',
    summary: "Compare the ledger with the games' logs now",
    description:
      "Checks that every transfer has its cause in a game's log, and every cause its transfer. Differences come in the answer, and are no refusal. From the start it can take minutes.",
    errors: [],
    isSlow: true,
    query: z.object({
      since: z.enum(['start', 'checkpoint']).optional().describe('Where to begin. The default is the start'),
    }),
    answer: Reconciliation,
  },
  reconciliationProgress: {
    ...READ,
    server: 'wallet',
    path: '/finance/reconciliation/progress',
    summary: 'How far a reconciliation from the start has come, if the wallet that answers is running one',
    description: '`commits` is null while none is running.',
    errors: [],
    answer: z.object({
      commits: z.object({ read: z.int(), total: z.int() }).nullable().describe("Of the games' logs"),
    }),
  },
  lastReconciliation: {
    ...LOOK,
    path: '/finance/reconciliation/last',
    summary: 'The result of the last reconciliation, scheduled or asked for',
    description: 'Gives the stored result, and starts no new run.',
    errors: ['RECONCILIATION_NOT_FOUND'],
    answer: Reconciliation,
  },
  reconciliations: {
    ...REPORT,
    path: '/finance/reconciliations',
    summary: 'Past reconciliations, newest first',
    description: "Gives each run's time, length and number of differences.",
    errors: [],
    query: PageOfPeriod.omit({ upTo: true }),
    answer: pageOf(REPORT_ROWS.reconciliations),
  },
} as const satisfies Record<string, Route>;
