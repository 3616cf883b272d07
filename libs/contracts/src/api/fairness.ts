import { z } from 'zod';
import { DRAW_SHUFFLES } from '../variants.js';
import { VariantType } from './table-settings.js';
import { Card, Id, SeatNumber } from './values.js';

/** The most seeds in one spin. Later bettors' seeds are left out. */
export const SPIN_SEEDS_MAX = 2000;

const POSITIONS_MAX = 52 * DRAW_SHUFFLES;
/** The most cards that one player sees: five, and three draws of five. */
const OWN_CARDS_MAX = 20;
const DRAWS_MAX = 24;

function hex(digits: number, what: string): z.ZodString {
  return z.string().regex(new RegExp(`^[0-9a-f]{${digits}}$`), `${what} is ${digits} lower-case hex digits.`);
}

export const Hash = hex(64, 'A hash');

export const Seed = hex(32, 'A seed').describe(
  '16 random bytes, drawn after seeing the commitment that they are for. A later seed replaces an earlier one',
);

export const DeckName = z
  .enum(['full', 'short', 'draw'])
  .describe('52 cards; the 36 from the sixes up; or for a draw game, 16 shuffles of the 52');
export type DeckName = z.infer<typeof DeckName>;

export const DeckCommitment = z
  .object({ deck: DeckName, root: Hash.describe('The Merkle root of a privately shuffled deck') })
  .meta({ id: 'DeckCommitment' });
export type DeckCommitment = z.infer<typeof DeckCommitment>;

export const Opening = z
  .object({
    card: Card,
    position: z
      .int()
      .min(0)
      .max(POSITIONS_MAX - 1)
      .describe('In the committed deck, from 0'),
    salt: hex(32, 'A salt'),
  })
  .meta({ id: 'Opening' });
export type Opening = z.infer<typeof Opening>;

const digest = Hash.describe('Of the commitment and the seeds');

const Places = z.array(z.int().min(0).max(51)).max(52);

/** What everyone is told of where a draw's cards came from. It names no card. */
export const DrawTrail = z.object({
  held: Places.optional().describe(
    "A new stub was shuffled for this draw. It leaves out these places of the deck's next shuffle, whose cards are in players' hands",
  ),
  passed: Places.optional().describe(
    "Which cards from the top of the stub, counting from 0, were the player's own discards and were set aside",
  ),
});

export const Draw = z
  .object({
    round: z.int().min(2).max(4),
    seat: SeatNumber,
    count: z.int().min(0).max(5),
    ...DrawTrail.shape,
  })
  .meta({ id: 'Draw' });
export type Draw = z.infer<typeof Draw>;

const Siblings = z
  .array(Hash)
  .max(POSITIONS_MAX)
  .describe('The rest of the tree, from the leaves up and from left to right');

const OpenedDeal = z.object({
  version: z.literal(1),
  commitment: DeckCommitment,
  seeds: z.array(Seed).max(10),
  digest,
  hands: z
    .array(
      z.object({
        seat: SeatNumber.describe("In HedgeEm, the hand's number plus 1"),
        cards: z
          .array(Opening.nullable())
          .max(OWN_CARDS_MAX)
          .describe('All that it was dealt, in order; null if the caller did not see it'),
        discarded: z
          .array(Card)
          .max(OWN_CARDS_MAX)
          .optional()
          .describe("In a draw game, for the caller's own hand: in order"),
        leftOut: z
          .array(Opening)
          .max(POSITIONS_MAX)
          .optional()
          .describe('With `discarded`: its cards in later shuffles, where they were `held` or `passed`'),
      }),
    )
    .min(2)
    .max(10)
    .describe('Everyone dealt in, in seat order'),
  board: z.array(Opening).max(5),
  draws: z.array(Draw).max(DRAWS_MAX).optional().describe('In the order made'),
  siblings: Siblings,
  secondBoard: z
    .object({
      cards: z.array(Opening).min(1).max(5).describe('Without those that the boards share'),
      siblings: Siblings,
    })
    .optional(),
});
export type OpenedDeal = z.infer<typeof OpenedDeal>;

export const HandProof = z
  .object({
    kind: z.literal('poker'),
    tableId: Id,
    handNumber: z.int().min(1),
    gameType: VariantType,
    ...OpenedDeal.shape,
  })
  .meta({ id: 'HandProof' });
export type HandProof = z.infer<typeof HandProof>;

export const HedgeEmProof = z
  .object({ kind: z.literal('hedgeem'), gameId: Id, ...OpenedDeal.shape })
  .meta({ id: 'HedgeEmProof' });
export type HedgeEmProof = z.infer<typeof HedgeEmProof>;

export const SpinProof = z
  .object({
    kind: z.literal('roulette'),
    tableId: Id,
    round: z.int().min(1),
    version: z.literal(1),
    wheel: z.enum(['single', 'double']),
    commitment: Hash,
    secret: hex(64, 'A secret'),
    seeds: z.array(Seed).max(SPIN_SEEDS_MAX),
    digest,
    pocket: z
      .string()
      .regex(/^\d\d?$/, 'A pocket is 0 to 36, or 00.')
      .describe('For a refunded round, the one that would have come'),
    refunded: z.boolean(),
  })
  .meta({ id: 'SpinProof' });
export type SpinProof = z.infer<typeof SpinProof>;

export const Proof = z.discriminatedUnion('kind', [HandProof, HedgeEmProof, SpinProof]);
export type Proof = z.infer<typeof Proof>;

/** What a player's own client noted as it happened. No server sends one. */
export const Witness = z.object({
  commitment: Hash.optional().describe("A deck's root, or a spin's commitment"),
  deck: DeckName.optional(),
  seed: Seed.optional(),
  gameType: VariantType.optional(),
  hands: z
    .array(
      z.object({
        seat: SeatNumber,
        cards: z.array(Card.nullable()).max(OWN_CARDS_MAX).describe('In a draw game, in any order'),
        discarded: z.array(Card).max(OWN_CARDS_MAX).optional(),
        isDone: z.boolean().describe('It was seen to get no more cards'),
      }),
    )
    .max(10)
    .optional(),
  sawEverySeat: z.boolean().optional(),
  board: z.array(Card).max(5).optional(),
  secondBoard: z.array(Card).max(5).optional(),
  draws: z.array(Draw).max(DRAWS_MAX).optional(),
  wheel: SpinProof.shape.wheel.optional(),
  pocket: SpinProof.shape.pocket.optional(),
});
export type Witness = z.infer<typeof Witness>;
