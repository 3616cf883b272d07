import { z } from 'zod';
import { Amount, Id, line } from './api/index.js';
import { SEATING_LOG } from './seating.js';
import { TABLE_LOG } from './table.js';

const INT32_MAX = 2 ** 31 - 1;
const ID_OF_AN_EVENT = /^[a-z]+:[\w-]+:\d+:\d+$/;

const Positive = Amount.min(1, 'The least is 1 chip.');

const Cause = z.object(
  {
    log: z.string().regex(/^[a-z]{1,32}$/, "A log's name is 1 to 32 small letters."),
    aggregateId: Id,
    version: z.int().min(1, 'Versions count from 1.'),
    index: z.int().min(0).max(INT32_MAX),
    round: z.int().min(0).optional(),
  },
  'Name the event that this answers to.',
);

export const OwnId = line(200).refine(
  (id) => !ID_OF_AN_EVENT.test(id),
  'Ids like log:aggregate:version:index belong to events. Choose another form.',
);

function causeIn(log: string, refusal: string): z.ZodType<Omit<z.infer<typeof Cause>, 'round'>> {
  return Cause.omit({ round: true }).extend({
    log: z.string().refine((given): boolean => given === log, refusal),
  });
}

/** Moves chips from a player to a table's escrow. The transfer's id follows from its cause. */
export const BuyInRequest = z.object({
  cause: causeIn(TABLE_LOG, "A buy-in answers to a table's event."),
  playerId: Id,
  amount: Positive,
});
export type BuyInRequest = z.infer<typeof BuyInRequest>;

/** Moves a player's buy-in to a tournament's prize pool, and their fee to the fees, in one transfer. */
export const EntryRequest = z
  .object({
    cause: causeIn(SEATING_LOG, "An entry answers to a tournament's event."),
    playerId: Id,
    /** All that goes to the tournament's account, so with any bounty. */
    buyIn: Amount,
    fee: Amount,
    kind: z.enum(['entry', 'rebuy', 'add_on']).optional(),
  })
  .refine(({ buyIn, fee }) => Positive.safeParse(buyIn + fee).success, {
    path: ['buyIn'],
    error: 'Buy-in and fee come to at least 1 chip, and less than 2^53.',
  });

/** Issues free chips to a player. */
export const GrantRequest = z.object({
  transferId: OwnId,
  playerId: Id,
  amount: Positive,
  reason: line(200),
});

/** A player's chips outside the wallet, neither available nor held. The count is stale once they have a transfer after `lastPosition`. */
const ChipsElsewhere = z.object({ chips: z.int().min(0), lastPosition: z.int().min(0) });
export type ChipsElsewhere = z.infer<typeof ChipsElsewhere>;

/** Issues what brings all of a player's chips up to the ceiling, which may be nothing. */
export const TopUpRequest = z.object({
  transferId: OwnId,
  playerId: Id,
  ceiling: Positive,
  elsewhere: ChipsElsewhere,
});

/** Sets a stake aside until its result is known. The hold's id follows from its cause. */
export const HoldRequest = z.object({
  cause: Cause,
  playerId: Id,
  amount: Positive,
  game: Id,
  /** What the stake returns on average, in parts per million. */
  theoreticalReturnPpm: z.int().min(0).max(INT32_MAX),
  /** The whole game is one round to its player, whatever number the cause gives. */
  isOneRound: z.boolean().optional(),
});
