import type { VariantType } from '@cardroom/contracts/api';
import type { Settings } from '@cardroom/contracts/table';
import { NO_SEAT } from '../hand/hand.js';
import { variantTypeOf } from '../hand/variants.js';

export const MIXED_GAME = 'MIXED_GAME';

type Rotation = Pick<Settings, 'gameType' | 'variants'>;

/** Where a mix stands. A table of one variant stays at the start. */
export interface MixPlace {
  readonly index: number;
  /** How many hands have been dealt of the game at `index`, the latest included. */
  readonly hands: number;
}

export const MIX_START: MixPlace = { index: 0, hands: 0 };

/** Where dealer's choice stands. */
export interface GameChoice {
  /** The seat of the player who was last asked to choose. */
  readonly seat: number;
  readonly offer?: { readonly playerId: string; readonly deadlineMs: number };
  /** The place in the list of the next hand's game, once it is chosen. */
  readonly index?: number;
}

export const NO_CHOICE: GameChoice = { seat: NO_SEAT };

interface Mixing {
  readonly settings: Settings;
  readonly mix: MixPlace;
  readonly gameChoice: GameChoice;
}

/** The variants that a table deals, in order. */
export function rotationOf({ gameType, variants }: Rotation): VariantType[] {
  return (gameType === MIXED_GAME ? variants : [gameType]).map(variantTypeOf);
}

export function variantAt({ gameType, variants }: Rotation, index: number): VariantType {
  return variantTypeOf(gameType === MIXED_GAME ? (variants[index % variants.length] ?? '') : gameType);
}

/** Whether a player picks the game of the hand after this place. */
export function isChoiceAfter({ mix, handsPerVariant }: Settings, { hands }: MixPlace): boolean {
  return mix?.dealersChoice === true && (hands === 0 || hands >= handsPerVariant);
}

/** The place of the hand that follows, going by the list. */
export function placeAfter(settings: Settings, { index, hands }: MixPlace): MixPlace {
  if (settings.gameType !== MIXED_GAME) return MIX_START;
  if (hands < settings.handsPerVariant) return { index, hands: hands + 1 };
  return { index: (index + 1) % settings.variants.length, hands: 1 };
}

/** The place of a table's next hand. */
export function nextPlace({ settings, mix, gameChoice }: Mixing): MixPlace {
  return gameChoice.index === undefined ? placeAfter(settings, mix) : { index: gameChoice.index, hands: 1 };
}
