import {
  byVariant,
  type GameName,
  type GameType,
  type Limit,
  type Stakes,
  VARIANT_FACTS,
  type VariantFacts,
  type VariantType,
} from '@cardroom/client';
import { chips, shortChips } from '../chips/amounts.js';

export const VARIANT_NAMES = byVariant(({ name }) => name);

export const GAME_NAMES: Readonly<Record<GameType, string>> = { ...VARIANT_NAMES, MIXED_GAME: 'Mixed game' };

export const ALL_GAME_NAMES: Readonly<Record<GameName, string>> = {
  ...GAME_NAMES,
  roulette: 'Roulette',
  hedgeem: 'HedgeEm',
};

export const LIMIT_NAMES: Readonly<Record<Limit, string>> = {
  NO_LIMIT: 'No-limit',
  POT_LIMIT: 'Pot-limit',
  FIXED_LIMIT: 'Fixed-limit',
};

/** What a newcomer to the game most needs to know. */
export const GAME_RULES: Readonly<Record<GameType, string>> = {
  ...byVariant(({ summary }) => summary),
  MIXED_GAME: 'The game changes every few hands.',
};

/** A mix sets its stakes as blinds. */
function forcedBetsOf(gameType: GameType): VariantFacts['forcedBets'] {
  return gameType === 'MIXED_GAME' ? 'blinds' : VARIANT_FACTS[gameType].forcedBets;
}

export function isStud(gameType: GameType): boolean {
  return forcedBetsOf(gameType) === 'bring_in';
}

export function hasBlinds(gameType: GameType): boolean {
  return forcedBetsOf(gameType) === 'blinds';
}

/** What the table's `bigBlind` setting is in this game. */
export function bigBlindName(gameType: GameType): string {
  if (hasBlinds(gameType)) return 'Big blind';
  return isStud(gameType) ? 'Small bet' : 'Button blind';
}

export function stakesWords(gameType: VariantType, stakes: Stakes): string {
  const ante = stakes.ante > 0 ? `, ante ${chips(stakes.ante)}` : '';
  if (stakes.limit === 'FIXED_LIMIT') return `${pair(stakes.smallBet, stakes.bigBet)}${ante}`;
  if (forcedBetsOf(gameType) === 'button_blind') return `button ${chips(stakes.bigBlind)}${ante}`;
  if (isStud(gameType)) return `bring-in ${chips(stakes.bringIn)}${ante}`;
  return `${pair(stakes.smallBlind, stakes.bigBlind)}${ante}`;
}

export function pair(small: number, big: number): string {
  return `${shortChips(small, 100_000)}/${shortChips(big, 100_000)}`;
}

export function rakeWords({ rakePercent, rakeCap }: { rakePercent: number; rakeCap: number }): string {
  return rakeCap > 0 ? `${rakePercent}%, up to ${chips(rakeCap)}` : `${rakePercent}%`;
}
