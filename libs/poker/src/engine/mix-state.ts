import { canDeal } from '../table/hand-start.js';
import type { TableState } from '../table/state.js';
import { publicMix } from '../view/public-values.js';
import type { MixState } from './state-types.js';

/** As a table gives it, but the chooser's seat counts from 0 and has no deadline. */
export function mixOf(table: TableState): MixState | null {
  const mix = publicMix(table.settings, table.mix, table.gameChoice);
  if (mix?.chooser === undefined) return mix;
  const { chooser, ...rest } = mix;
  return canDeal(table) ? { ...rest, chooser: { seat: chooser.seat - 1, playerId: chooser.playerId } } : rest;
}
