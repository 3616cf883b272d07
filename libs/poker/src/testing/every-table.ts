import { GameType, Limit, type NewTable, type VariantType } from '@cardroom/contracts/api';
import { hasBoard, VARIANT_TYPES } from '@cardroom/contracts/variants';
import { VARIANTS } from '../hand/variants.js';
import { SEEDS } from './random-table.js';

export interface TableKind {
  readonly gameType: GameType;
  readonly limit: Limit;
  readonly maxPlayers: number;
  readonly seed: number;
}

function seatCounts(gameType: GameType): number[] {
  const types: readonly VariantType[] = gameType === 'MIXED_GAME' ? VARIANT_TYPES : [gameType];
  const most = Math.min(...types.map((type) => VARIANTS[type].seatsMax));
  return Array.from({ length: most - 1 }, (_, index) => index + 2);
}

const KINDS = GameType.options.flatMap((gameType) =>
  Limit.options.flatMap((limit) =>
    seatCounts(gameType).map((maxPlayers) => ({ gameType, limit, maxPlayers })),
  ),
);

/** Every game type, limit and seat count, each with a seed of its own for each of `SEEDS`. */
export const EVERY_TABLE: readonly TableKind[] = SEEDS.flatMap((round) =>
  KINDS.map((kind, index) => ({ ...kind, seed: round * KINDS.length + index })),
);

/** A mix that meets another variant in each hand, starting from a different one for each seed. */
export function mixFor({ gameType, seed }: TableKind): Partial<NewTable> {
  if (gameType !== 'MIXED_GAME') return {};
  const first = seed % VARIANT_TYPES.length;
  const variants = [...VARIANT_TYPES.slice(first), ...VARIANT_TYPES.slice(0, first)];
  return { variants, handsPerVariant: 1, dealersChoice: seed % 3 === 0 };
}

/** House options for two tables in three, of those that its game can have. */
export function optionsFor({ gameType, limit, seed }: TableKind): Partial<NewTable> {
  if (seed % 3 === 0) return {};
  const { forcedBets, ...variant } = VARIANTS[gameType === 'MIXED_GAME' ? 'TEXAS_HOLDEM' : gameType];
  const mayStraddle = forcedBets === 'blinds' && limit !== 'FIXED_LIMIT';
  const bombPot = { everyHands: 2, ante: 7, boards: seed % 5 < 3 ? 2 : 1 };
  return {
    ...(mayStraddle && { straddle: seed % 4 < 2 ? 'button' : 'under_the_gun' }),
    ...(hasBoard(variant) && { runItTwice: true }),
    ...(hasBoard(variant) && seed % 3 === 1 && { bombPot }),
  };
}
