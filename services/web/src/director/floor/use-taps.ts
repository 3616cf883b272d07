import type { SeatDetail, TableDetail } from '@cardroom/client';
import { useEffect, useState } from 'react';
import { toastFailure } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { type Entrant, entrantAt } from '../players/entrant.js';

/** How long Undo is offered. It is for a wrong tap: any later, the players have already changed seats. */
const UNDO_MS = 15_000;

interface Done {
  words: string;
  undo?: () => Promise<unknown>;
}

export interface Taps {
  tapSeat: (table: TableDetail, seat: SeatDetail) => void;
  tapUnseated: (entrant: Entrant) => void;
  letGo: () => void;
  /** The last move or swap, until the next tap or for a little while. */
  done: { words: string; undo: (() => void) | undefined } | null;
}

/** The first tap picks a player. The second moves them to an empty seat, or swaps them with its player. */
export function useTaps(id: string, picked: Entrant | null, onPick: (entrant: Entrant | null) => void): Taps {
  const [done, setDone] = useState<Done | null>(null);
  useEffect(() => {
    if (!done) return undefined;
    const timer = setTimeout(() => setDone(null), UNDO_MS);
    return () => clearTimeout(timer);
  }, [done]);
  const pick = (entrant: Entrant | null): void => {
    setDone(null);
    onPick(entrant?.id === picked?.id ? null : entrant);
  };
  const finish = (request: Promise<Done>): void => {
    pick(null);
    toastFailure(request.then(setDone));
  };
  const undo = done?.undo;
  return {
    tapUnseated: pick,
    letGo: () => pick(null),
    tapSeat: (table, seat) => {
      const other = entrantAt(table, seat);
      if (picked && !other) finish(move(id, picked, table, seat.position));
      else if (picked?.tableId && other && other.id !== picked.id) finish(swap(id, picked, other));
      else pick(other);
    },
    done: done && {
      words: done.words,
      undo: undo && (() => finish(undo().then(() => ({ words: 'Undone.' })))),
    },
  };
}

async function move(id: string, entrant: Entrant, table: TableDetail, seatPosition: number): Promise<Done> {
  const { id: playerId, name, tableId, seat } = entrant;
  await client.api.seatPlayer({ id, playerId, tableId: table.id, seatPosition });
  const words = `${name} goes to ${table.name}, seat ${seatPosition}.`;
  if (tableId === null || seat === null) return { words };
  return { words, undo: () => client.api.seatPlayer({ id, playerId, tableId, seatPosition: seat }) };
}

async function swap(id: string, one: Entrant, other: Entrant): Promise<Done> {
  const request = (): Promise<unknown> =>
    client.api.swapSeats({ id, player1Id: one.id, player2Id: other.id });
  await request();
  return { words: `${one.name} and ${other.name} swap seats.`, undo: request };
}
