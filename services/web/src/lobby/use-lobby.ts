import type { Lobby, LobbyFilter, LobbyState } from '@cardroom/client';
import { useEffect, useMemo } from 'react';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';

const MINE: LobbyFilter = { mine: true, limit: 100 };
const RELOAD_MINE_MS = 10_000;

/** `filter` must be the same object until it changes. */
export function useLobby(filter: LobbyFilter): LobbyState & { lobby: Lobby } {
  const lobby = useMemo(() => client.lobby(filter), [filter]);
  useEffect(() => {
    lobby.watch();
    return () => lobby.unwatch();
  }, [lobby]);
  return { ...useStore(lobby.state), lobby };
}

/** The room sends no updates of private tables, and lists a new one a moment late, so these are read again. */
export function useMyTables(): LobbyState['tables'] {
  const { tables, lobby } = useLobby(MINE);
  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden) lobby.reload();
    }, RELOAD_MINE_MS);
    return () => clearInterval(timer);
  }, [lobby]);
  return tables;
}
