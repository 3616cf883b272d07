import { canDeal } from '../table/hand-start.js';
import type { TableState } from '../table/state.js';
import { publicMix } from '../view/public-values.js';
import type { MixState } from './state-types.js';

/** The mixed game as a table's view shows it, except that the chooser's seat counts from 0 and there is no deadline. */
export function mixOf(table: TableState): MixState | null {
  const mix = publicMix(table.settings, table.mix, table.gameChoice);
  if (mix?.chooser === undefined) return mix;
  const { chooser, ...rest } = mix;
  return canDeal(table) ? { ...rest, chooser: { seat: chooser.seat - 1, playerId: chooser.playerId } } : rest;
}
