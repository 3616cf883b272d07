import { isStud } from '@cardroom/contracts/variants';
import { decimalsOf, toChips, withoutNoise } from './amounts.js';
import { PhhError } from './error.js';
import {
  AMOUNT,
  BET,
  BLIND,
  COUNT,
  type Fields,
  FLAG,
  listOf,
  optional,
  PERCENT,
  required,
  RESULT,
  STACK,
  TEXT,
} from './fields.js';
import type { PhhHand } from './hand.js';
import { reversedHeadsUp } from './position.js';
import { readActions } from './read-action.js';
import { readOptions } from './read-options.js';
import { readVariantCode } from './variant-codes.js';

const PLAYERS_MAX = 10;
const ACTIONS_MAX = 10_000;
const CENTS = 2;

/** The hand's smallest chip, as decimal places. It decides how finely a pot is split. */
function chipDecimals(amounts: readonly number[], results: readonly number[] | undefined): number {
  const decimals = Math.max(...[...amounts, ...(results ?? [])].map((amount) => decimalsOf(amount) ?? 0));
  // 0.50 is read as 0.5. Where no result shows how pots were split, take fractions to be money.
  return decimals > 0 && results === undefined ? Math.max(decimals, CENTS) : decimals;
}

/** Reads one hand's fields, and ignores those that have no bearing on its play. Throws a `PhhError`. */
export function readHand(fields: Fields): PhhHand {
  const { gameType, limit } = readVariantCode(required(fields, 'variant', TEXT));
  const stacks = required(fields, 'starting_stacks', listOf(STACK, 2, PLAYERS_MAX));
  const count = stacks.length;
  // Where a lost post had to be written as an ante, the fields that start with `_` have the real antes.
  const antes = reversedHeadsUp(
    optional(fields, '_antes', listOf(AMOUNT, count)) ?? required(fields, 'antes', listOf(AMOUNT, count)),
  );
  const trimsAntes =
    optional(fields, '_ante_trimming_status', FLAG) ?? optional(fields, 'ante_trimming_status', FLAG);
  const blinds = isStud(gameType)
    ? []
    : reversedHeadsUp(required(fields, 'blinds_or_straddles', listOf(BLIND, count)));
  // PokerKit writes a post as a negative blind, though the format does not allow one.
  const posts =
    optional(fields, '_posts', listOf(AMOUNT, count)) ?? blinds.map((blind) => Math.max(0, -blind));
  const bringIn = isStud(gameType) ? required(fields, 'bring_in', BET) : 0;
  const smallBet = required(fields, limit === 'FIXED_LIMIT' ? 'small_bet' : 'min_bet', BET);
  const bigBet = limit === 'FIXED_LIMIT' ? required(fields, 'big_bet', BET) : smallBet;
  const deadSmallBlind = optional(fields, '_dead_small_blind', AMOUNT);
  const rakePercent = optional(fields, '_rake_percent', PERCENT);
  const rakeCap = optional(fields, '_rake_cap', AMOUNT) ?? 0;
  const names = optional(fields, 'players', listOf(TEXT, count));
  const results = optional(fields, 'finishing_stacks', listOf(RESULT, count));
  const actions = readActions(
    required(fields, 'actions', listOf(TEXT, 0, ACTIONS_MAX)),
    count,
    optional(fields, '_folds_by_leaving', listOf(COUNT, 0, count)) ?? [],
    new Set(optional(fields, '_filler_actions', listOf(COUNT, 0, ACTIONS_MAX))),
  );

  const wagers = actions.flatMap((action) => (action.type === 'bet_or_raise' ? action.amount : []));
  const decimals = chipDecimals(
    [
      ...stacks,
      ...antes,
      ...blinds,
      ...posts,
      bringIn,
      smallBet,
      bigBet,
      rakeCap,
      deadSmallBlind ?? 0,
      ...wagers,
    ],
    results,
  );
  const chips = (amount = 0): number => {
    const whole = toChips(amount, decimals);
    if (whole <= Number.MAX_SAFE_INTEGER || amount === Infinity) return whole;
    throw new PhhError('INVALID_FIELD', `The amount ${amount} is too large to count exactly.`);
  };

  return {
    gameType,
    limit,
    decimals,
    players: stacks.map((stack, index) => ({
      name: names?.[index],
      stack: chips(stack),
      ante: chips(antes[index]),
      blind: chips(Math.max(0, blinds[index] ?? 0)),
      post: chips(posts[index]),
    })),
    trimsAntes: trimsAntes ?? false,
    deadSmallBlind: deadSmallBlind === undefined ? undefined : chips(deadSmallBlind),
    ...readOptions(fields, gameType, blinds),
    bringIn: chips(bringIn),
    smallBet: chips(smallBet),
    bigBet: chips(bigBet),
    raiseCap: optional(fields, '_raise_cap', COUNT),
    rakeRule:
      rakePercent === undefined
        ? undefined
        : {
            percent: rakePercent,
            cap: chips(rakeCap),
            noFlopNoDrop: optional(fields, '_no_flop_no_drop', FLAG) ?? true,
          },
    actions: actions.map((action) =>
      action.type === 'bet_or_raise' ? { ...action, amount: chips(action.amount) } : action,
    ),
    finishingStacks: results?.map(withoutNoise),
  };
}
