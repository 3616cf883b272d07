import type { LobbyTable, TableView } from '@cardroom/contracts/api';

export function lobbyEntryOf({
  tableId,
  settings,
  stakes,
  seats,
  status,
  hostId,
  mixedGame,
}: TableView): LobbyTable {
  const { name, gameType, smallBlind, bigBlind, minBuyIn, maxBuyIn, maxPlayers, isPrivate } = settings;
  const { straddle, runItTwice, bombPot } = settings;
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
    ...(straddle && { straddle }),
    ...(runItTwice && { runItTwice }),
    ...(bombPot && { bombPot }),
    ...(mixedGame && {
      mix: { variants: mixedGame.variants, limits: mixedGame.limits, dealersChoice: mixedGame.dealersChoice },
    }),
    maxPlayers,
    players: seats.map(({ player }) => player),
    status,
    isPrivate,
    hostId,
  };
}
