import type { TableView } from '@cardroom/client';
import { isCashTable } from '../play/table-facts.js';
import { useClosedBecause } from '../room/offers.js';

/** What a cash table says while an admin has its game, or one in its mix, disabled. */
export function useClosedWords(view: TableView): string | undefined {
  const reason = useClosedBecause(view.settings.gameType, ...(view.mixedGame?.variants ?? []));
  const isStopped = isCashTable(view) && view.status === 'paused';
  return isStopped && reason !== undefined ? `This game is closed: ${reason}` : undefined;
}
