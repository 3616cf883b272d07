import type { GameName, GameType, Limit, Stakes, VariantType } from '@cardroom/client';
import { chips, shortChips } from '../chips/amounts.js';

export const VARIANT_NAMES: Readonly<Record<VariantType, string>> = {
  TEXAS_HOLDEM: 'Hold’em',
  OMAHA: 'Omaha',
  OMAHA_5: 'Five-card Omaha',
  OMAHA_HI_LO: 'Omaha hi-lo',
  SHORT_DECK: 'Short deck',
  STUD_7_CARD: 'Seven-card stud',
  STUD_HI_LO: 'Stud hi-lo',
};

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
  TEXAS_HOLDEM: 'Two cards each and five on the board. The best five win.',
  OMAHA: 'Four cards each. Play exactly two of them with three from the board.',
  OMAHA_5: 'Five cards each. Play exactly two of them with three from the board.',
  OMAHA_HI_LO: 'Omaha, with half the pot for the best low of five different ranks, eight or under.',
  SHORT_DECK: 'Hold’em without the twos to fives. A flush beats a full house, and A-6-7-8-9 is a straight.',
  STUD_7_CARD: 'Seven cards each, four of them face up, and no board. The best five win.',
  STUD_HI_LO: 'Stud, with half the pot for the best low of five different ranks, eight or under.',
  MIXED_GAME: 'The game changes every few hands.',
};

export function isStud(gameType: GameType): boolean {
  return gameType === 'STUD_7_CARD' || gameType === 'STUD_HI_LO';
}

export function hasBlinds(gameType: GameType): boolean {
  return !isStud(gameType) && gameType !== 'SHORT_DECK';
}

/** What the table's `bigBlind` setting is in this game. */
export function bigBlindName(gameType: GameType): string {
  if (hasBlinds(gameType)) return 'Big blind';
  return isStud(gameType) ? 'Small bet' : 'Button blind';
}

export function stakesWords(gameType: VariantType, stakes: Stakes): string {
  const ante = stakes.ante > 0 ? `, ante ${chips(stakes.ante)}` : '';
  if (stakes.limit === 'FIXED_LIMIT') return `${pair(stakes.smallBet, stakes.bigBet)}${ante}`;
  if (gameType === 'SHORT_DECK') return `button ${chips(stakes.bigBlind)}${ante}`;
  if (isStud(gameType)) return `bring-in ${chips(stakes.bringIn)}${ante}`;
  return `${pair(stakes.smallBlind, stakes.bigBlind)}${ante}`;
}

export function pair(small: number, big: number): string {
  return `${shortChips(small, 100_000)}/${shortChips(big, 100_000)}`;
}

export function rakeWords({ rakePercent, rakeCap }: { rakePercent: number; rakeCap: number }): string {
  return rakeCap > 0 ? `${rakePercent}%, up to ${chips(rakeCap)}` : `${rakePercent}%`;
}
