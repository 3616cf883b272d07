import type { SeatDetail, Standing, TableDetail, TournamentView } from '@cardroom/client';

/** A player, from the Tables tab or the Players tab. The Tables tab has fewer of the fields. */
export type Entrant = Pick<
  Standing,
  'id' | 'name' | 'tableId' | 'tableName' | 'seat' | 'chipCount' | 'isLocked' | 'status'
> &
  Partial<Pick<Standing, 'accountId' | 'hasAddOn'>>;

/** A dialog about one player. */
export interface EntrantQuestion {
  to:
    | 'seat'
    | 'count'
    | 'bust'
    | 'knockout'
    | 'rebuy'
    | 'addOn'
    | 'reEnter'
    | 'link'
    | 'unlink'
    | 'withdraw'
    | 'undoKnockout'
    | 'undoRebuy'
    | 'undoAddOn'
    | 'undoReEntry';
  entrant: Entrant;
}

/** Opens a dialog in place of the one that is open. null only closes. */
export type Ask = (question: EntrantQuestion | null) => void;

export interface EntrantProps {
  view: TournamentView;
  entrant: Entrant;
  ask: Ask;
}

/** Proposes a seat for a player who has come into play without one. */
export function nextStepFor({ tableCount }: TournamentView, player?: Standing): EntrantQuestion | null {
  return player?.status === 'unseated' && tableCount > 0 ? { to: 'seat', entrant: player } : null;
}

export function entrantAt(table: TableDetail, seat: SeatDetail): Entrant | null {
  const { playerId, playerName, position, chipCount, isLocked } = seat;
  if (playerId === null) return null;
  return {
    id: playerId,
    name: playerName ?? '',
    status: 'seated',
    tableId: table.id,
    tableName: table.name,
    seat: position,
    chipCount: chipCount ?? 0,
    isLocked,
  };
}
