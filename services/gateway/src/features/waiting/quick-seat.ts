import type { InputOf, LobbyTable } from '@cardroom/contracts/api';
import type { TableWish } from '@cardroom/contracts/waiting';

const BIG_BLINDS = 100;
const WISHES_MAX = 12;

function hasSeat({ players, maxPlayers }: LobbyTable): boolean {
  return players.length < maxPlayers;
}

/**
 * The tables to ask for, best first: those with a seat, the fullest, then in the order given. One whose host takes a
 * rake is left out unless the player has accepted that much.
 */
export function wishesFor(
  tables: readonly LobbyTable[],
  { id, available }: { readonly id: string; readonly available: number },
  { buyIn: wanted, maxRakePercent = 0 }: InputOf<'quickSeat'>['body'],
): TableWish[] {
  return tables
    .filter(({ status, players }) => status === 'open' && players.every((player) => player.id !== id))
    .filter(({ rakePercent, rakeByAdmin }) => rakeByAdmin || rakePercent <= maxRakePercent)
    .sort((a, b) => Number(hasSeat(b)) - Number(hasSeat(a)) || b.players.length - a.players.length)
    .flatMap(({ id: tableId, bigBlind, minBuyIn, maxBuyIn }) => {
      const most = maxBuyIn ?? Infinity;
      const buyIn = wanted ?? Math.min(Math.max(BIG_BLINDS * bigBlind, minBuyIn), most, available);
      const agreedRake = { percent: maxRakePercent, cap: 0 };
      const wish = { tableId, buyIn, agreedRake, mayRise: wanted === undefined };
      return buyIn >= minBuyIn && buyIn <= most ? wish : [];
    })
    .slice(0, WISHES_MAX);
}
