import { z } from 'zod';
import { Reconciliation } from './money.js';
import type { Route } from './route.js';
import { Chips, Id, line } from './values.js';

export const LOSS_RETURNS_MAX = 500;

export const Loss = z
  .object({
    id: Id.describe('Names this state of the records. Give it back to accept the loss'),
    signs: z.array(z.string()).describe('What shows that data was lost'),
    ...Reconciliation.pick({ differences: true, differenceCount: true }).shape,
    obstacle: z.string().nullable().describe('Why the loss cannot be accepted as it stands, and what to do'),
    recopied: z.int().describe("Transfers that the ledger has lost, and takes again from the wallet's log"),
    returns: z
      .array(
        z.object({
          account: z.string().describe('Who is paid: a player, or the house where no player has a claim'),
          name: z.string().optional().describe("The player's"),
          from: z.string().describe("The table's, pool's or held stakes' account"),
          fromName: z.string().optional(),
          amount: Chips,
        }),
      )
      .describe(`The first ${LOSS_RETURNS_MAX} of the payments that empty every table, pool and held stake`),
    returnCount: z.int(),
    returnTotal: Chips,
  })
  .meta({
    id: 'Loss',
    description: 'What differs between the ledger and the logs, and what accepting it does',
  });
export type Loss = z.infer<typeof Loss>;

export const LossAcceptance = z.object({
  id: Id.describe('As `GET /admin/loss` gave it'),
  reason: line(200).describe('Why. It goes in the ledger and the admin log'),
});
export type LossAcceptance = z.infer<typeof LossAcceptance>;

export const lossRoutes = {
  loss: {
    method: 'GET',
    path: '/admin/loss',
    summary: 'Why the room is halted, and what accepting the loss would pay. It changes nothing',
    description:
      'A room halts when it finds that its stored records are incomplete. This compares the ledger with the logs, and tries the acceptance without keeping it.',
    errors: ['LOSS_NOT_FOUND'],
    access: 'admin',
    server: 'wallet',
    namesAccounts: true,
    isSlow: true,
    answer: Loss,
  },
  acceptLoss: {
    method: 'POST',
    path: '/admin/loss/accept',
    summary: 'Close every game, give its chips back to the players, and leave the room in maintenance',
    description:
      'Lifts the halt, and cannot be undone. Read `loss` first, and send its `id`. A call that is cut short can be made again.',
    errors: ['LOSS_NOT_FOUND', 'STALE_LOSS', 'CANNOT_ACCEPT'],
    access: 'admin',
    server: 'wallet',
    namesAccounts: true,
    isSlow: true,
    body: LossAcceptance,
    answer: Loss,
  },
} as const satisfies Record<string, Route>;
