import {
  DEFAULT_MIX,
  type GameType,
  type Limit,
  MIX_PRESETS,
  type NewTable,
  type VariantType,
} from '@cardroom/client';
import { useState } from 'react';
import { FieldError } from '../design/faults.js';
import { numberOf, textOf } from '../design/form.js';
import { useOffered } from '../room/offers.js';
import { VARIANT_NAMES } from './game-words.js';
import { entriesOf, type MixEntry } from './mixes.js';

/** What a table and a tournament both say of their game. */
export type GameTerms = Pick<
  NewTable,
  'gameType' | 'limit' | 'variants' | 'limits' | 'preset' | 'handsPerVariant' | 'dealersChoice'
>;

interface Choices {
  gameType: GameType;
  /** A single game's betting limit. Blank means the game's usual one. */
  limit: Limit | '';
  /** Kept while a single game is chosen, in case the host goes back to the mix. */
  mix: readonly MixEntry[];
  handsPerVariant: string;
  dealersChoice: boolean;
}

/** A game as it is being chosen in a form. */
export interface GameDraft extends Choices {
  /** What would be dealt: the mix, or the single game. */
  entries: readonly MixEntry[];
  /** The variants that the room offers. */
  offered: readonly VariantType[];
  edit: (part: Partial<Choices>) => void;
}

export function usualMixOf(offered: readonly VariantType[]): VariantType[] {
  return DEFAULT_MIX.filter((variant) => offered.includes(variant));
}

export function useGameDraft(initial: Partial<GameTerms> = {}): GameDraft {
  const offered = Object.keys(useOffered(VARIANT_NAMES)) as VariantType[];
  const [choices, setChoices] = useState<Choices>(() => ({
    gameType: initial.gameType ?? offered[0] ?? 'TEXAS_HOLDEM',
    limit: initial.limit ?? '',
    mix: entriesOf(
      initial.preset
        ? MIX_PRESETS[initial.preset]
        : { ...initial, variants: initial.variants ?? usualMixOf(offered) },
    ),
    handsPerVariant: String(initial.handsPerVariant ?? 6),
    dealersChoice: initial.dealersChoice ?? false,
  }));
  const { gameType, limit, mix } = choices;
  return {
    ...choices,
    entries: gameType === 'MIXED_GAME' ? mix : entriesOf({ variants: [gameType], limit: limit || null }),
    offered,
    edit: (part) => setChoices({ ...choices, ...part }),
  };
}

/** What a form's `GameFields` hold. Every term is named, so that none is left over from the settings that were edited. */
export function gameIn(data: FormData): GameTerms {
  const gameType = textOf(data, 'gameType') as GameType;
  const isMix = gameType === 'MIXED_GAME';
  if (isMix && !data.has('variants')) throw new FieldError('variants', 'Add at least one game to the mix.');
  return {
    gameType,
    limit: (textOf(data, 'limit') as Limit | '') || undefined,
    variants: isMix ? (data.getAll('variants') as VariantType[]) : undefined,
    limits: isMix ? (data.getAll('limits') as Limit[]) : undefined,
    preset: undefined,
    handsPerVariant: numberOf(data, 'handsPerVariant'),
    dealersChoice: data.has('dealersChoice') || undefined,
  };
}
