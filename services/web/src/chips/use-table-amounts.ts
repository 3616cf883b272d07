import type { TableView } from '@cardroom/client';
import { preferences } from '../state/preferences.js';
import { useStore } from '../state/store.js';
import { IN_CHIPS, inBigBlinds, type TableAmounts } from './table-amounts.js';

/** Writes a table's amounts in chips or in big blinds, as the player has chosen in Settings. */
export function useTableAmounts({ stakes }: Pick<TableView, 'stakes'>): TableAmounts {
  return useStore(preferences).bigBlinds ? inBigBlinds(stakes) : IN_CHIPS;
}
