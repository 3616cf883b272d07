import type { LobbyTable, TableView } from '@cardroom/contracts/api';

export function lobbyEntryOf({ tableId, settings, stakes, seats, status, hostId }: TableView): LobbyTable {
  const { name, gameType, smallBlind, bigBlind, minBuyIn, maxBuyIn, maxPlayers, isPrivate } = settings;
  return {
    id: tableId,
    name,
    gameType,
    limit: stakes.limit,
    smallBlind,
    bigBlind,
    minBuyIn,
    maxBuyIn,
    rakePercent: settings.rakePercent,
    rakeCap: settings.rakeCap,
    rakeByAdmin: settings.rakeByAdmin,
    maxPlayers,
    players: seats.map(({ player }) => player),
    status,
    isPrivate,
    hostId,
  };
}
