import { z } from 'zod';
import { Chips, Id, Timestamp } from './values.js';

export const Wallet = z
  .object({ available: Chips, held: Chips.describe('Stakes that wait for a result') })
  .meta({ id: 'Wallet' });
export type Wallet = z.infer<typeof Wallet>;

export const Cause = z
  .object({ log: z.string(), aggregateId: Id, version: z.int(), index: z.int(), round: z.int().optional() })
  .meta({ id: 'Cause', description: 'The logged event that a transfer answers to' });

const position = {
  consumed: z.int(),
  head: z.int(),
  lostAfter: z.int().optional().describe('Only if its tail is lost: the last sequence known to be sound'),
};

const DIFFERENCE_CODES = [
  '`MISSING_TRANSFER`: an event whose transfer is due and absent.',
  '`TRANSFER_WITHOUT_CAUSE`: a transfer that no event calls for.',
  '`DOUBLED_TRANSFER`: a second transfer for one event.',
  '`ALTERED_TRANSFER`: an entry that is not what the event says.',
  "`ESCROW_DIFFERS`: a table's or a pool's account that differs from its game's count.",
  '`BALANCE_DIFFERS`: a balance that differs from the sum of its entries.',
  '`RUNNING_BALANCE_DIFFERS`: an entry whose balance does not follow from the one before.',
  '`UNBALANCED_TRANSFER`: entries that do not sum to zero.',
  "`HOLDS_DIFFER`: held chips that differ from the player's open holds.",
  '`STUCK_HOLD`: an open hold whose game no longer has the stake in play.',
  '`STAKE_OUT_OF_TURN`: a stake that its log answers or resolves twice, or leaves open at the close.',
  '`TOURNAMENT_OVERPAYS`: a tournament that pays more than came in, or too large an overlay.',
  '`TOURNAMENT_UNDERPAYS`: a tournament that has ended with chips unpaid, or its guarantee unmet.',
  "`STACKS_DIFFER`: the first commit after which a table's own chips do not add up.",
  '`UNREADABLE_COMMIT`: a commit that cannot be decoded or replayed.',
  '`LOG_LOST_TAIL`: a log that has lost a commit that the wallet paid from.',
  "`LEDGER_LOST_TAIL`: a ledger that has lost the end of what the wallet's log holds.",
  '`LEDGER_GAP`: missing positions.',
].join(' ');

export const Reconciliation = z
  .object({
    balanced: z.boolean(),
    differences: z.array(
      z.object({
        code: z.string().describe(DIFFERENCE_CODES),
        account: z.string(),
        name: z.string().optional().describe("The player's, if the account is one's"),
        amount: z
          .int()
          .describe(
            'The chips concerned, or 0. Where two figures differ, the one in the ledger less the one expected',
          ),
        cause: Cause.optional(),
        position: z.int().optional().describe('The transfer that it concerns'),
        message: z.string(),
      }),
    ),
    differenceCount: z.int().describe('All that were found; only the first of each kind are listed'),
    fromPosition: z.int().describe('The checkpoint that it began from; 0 for a full run'),
    ledgerPosition: z.int(),
    finishedAt: Timestamp,
    positions: z
      .array(
        z.object({
          log: z.string(),
          ...position,
          shards: z.array(z.object({ shard: z.string(), ...position })).optional(),
        }),
      )
      .describe("A log's figures are the sums of its shards'"),
    accounts: z.int(),
    transfers: z.int(),
    totals: z.array(z.object({ kind: z.string(), balance: z.int() })),
  })
  .meta({ id: 'Reconciliation' });
export type Reconciliation = z.infer<typeof Reconciliation>;
