import { z } from 'zod';
import { Amount, Chips, Id, Timestamp } from './values.js';

export const DealMethod = z
  .enum(['icm', 'chips'])
  .describe('icm is Malmuth-Harville. By chips, each first gets the least prize that is left');
export type DealMethod = z.infer<typeof DealMethod>;

const FOR_WINNER = 'Kept out of the shares, and played for';

export const Deal = z
  .object({
    method: z.enum([...DealMethod.options, 'custom']),
    shares: z.array(z.object({ playerId: Id, playerName: z.string(), amount: Chips })),
    forWinner: Chips.describe(FOR_WINNER),
  })
  .meta({ id: 'Deal', description: 'How the players who are left divide the prizes that are left' });
export type Deal = z.infer<typeof Deal>;

const DealStacks = z
  .array(z.object({ playerId: Id, playerName: z.string(), chipCount: Chips }))
  .describe('Of the players who are left, the largest first');

export const DealPreview = Deal.extend({
  prizesLeft: Chips.describe('What the shares and forWinner add up to'),
  stacks: DealStacks,
}).meta({ id: 'DealPreview' });
export type DealPreview = z.infer<typeof DealPreview>;

export const DealTalks = z
  .object({
    isCounted: z.boolean().describe('Online, false until the hand in play is over'),
    endsAt: Timestamp.nullable().describe('Online, play goes on then unless there is a new proposal'),
    prizesLeft: Chips,
    stacks: DealStacks,
    proposal: Deal.extend({
      number: z.int().describe('Send it with a yes'),
      acceptedBy: z.array(Id),
    }).nullable(),
  })
  .meta({ id: 'DealTalks' });
export type DealTalks = z.infer<typeof DealTalks>;

export const DealQuery = z.object({
  method: DealMethod.default('icm'),
  forWinner: z.coerce.number().pipe(Amount).default(0).describe(FOR_WINNER),
});

export const DealProposal = z
  .object({
    method: DealMethod,
    shares: z
      .array(
        z.object({ playerId: Id.describe('A player who is left'), amount: Amount.describe('Their share') }),
      )
      .min(2)
      .max(10)
      .describe('One for each player who is left, in place of method'),
    forWinner: Amount.describe(FOR_WINNER),
  })
  .partial();
export type DealProposal = z.infer<typeof DealProposal>;
