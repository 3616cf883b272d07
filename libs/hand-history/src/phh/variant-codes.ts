import type { Limit, VariantType } from '@cardroom/contracts/api';
import { byVariant } from '@cardroom/contracts/variants';
import { PhhError, quoted } from './error.js';

// A code is the limit's letter and then the game's. PHH itself defines eleven of these pairs; the rest follow its pattern.
const LIMIT_CODES: Record<Limit, string> = { NO_LIMIT: 'N', POT_LIMIT: 'P', FIXED_LIMIT: 'F' };
const GAME_CODES = byVariant(({ phhCode }) => phhCode);

export function variantCode(gameType: VariantType, limit: Limit): string {
  return LIMIT_CODES[limit] + GAME_CODES[gameType];
}

function keyOf<Key extends string>(codes: Record<Key, string>, code: string): Key | undefined {
  return (Object.keys(codes) as Key[]).find((key) => codes[key] === code);
}

export function readVariantCode(code: string): { gameType: VariantType; limit: Limit } {
  const capitals = code.trim().toUpperCase();
  const limit = keyOf(LIMIT_CODES, capitals.slice(0, 1));
  const gameType = keyOf(GAME_CODES, capitals.slice(1));
  if (limit !== undefined && gameType !== undefined) return { gameType, limit };
  throw new PhhError(
    'UNSUPPORTED_VARIANT',
    `The variant ${quoted(code)} is not supported. ` +
      `A supported code is N, P or F for the limit, then one of ${Object.values(GAME_CODES).join(', ')}.`,
  );
}
