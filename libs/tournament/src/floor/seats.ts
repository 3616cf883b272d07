import { type Outcome, refuse, type Refused } from '@cardroom/contracts';
import type { Seating, SeatPlayer, SwapSeats } from '@cardroom/contracts/seating';
import type { Random } from '@cardroom/decider';
import { NOT_STARTED } from '../clock.js';
import { activeTableNamed, playerNamed, whyNotSeatOf } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { type Entrant, entrantIn, NOWHERE, type Spot } from '../state/field.js';
import type { Table } from '../state/floor.js';
import type { Tournament } from '../state/tournament.js';
import { Vacancies } from './vacancies.js';

export function seatingOf({ id, table: fromTable, seat: fromSeat }: Entrant, { table, seat }: Spot): Seating {
  return { playerId: id, table, seat, fromTable, fromSeat };
}

export function whyNotMoved({ name, isLocked, table, handOver }: Entrant): Refused | undefined {
  if (isLocked && table !== NOWHERE)
    return refuse('PLAYER_LOCKED', `${name} is locked to their seat. Unlock them first.`);
  return handOver
    ? refuse('PLAYER_MOVING', `${name} is on the way to a seat. Try again after this hand.`)
    : undefined;
}

export function whyNotFree(
  { field }: Tournament,
  table: Table,
  seat: number,
  key: string,
): Refused | undefined {
  const holderId = table.seats[seat - 1];
  return holderId
    ? refuse('SEAT_TAKEN', `${entrantIn(field, holderId).name} has seat ${seat} at ${table.name}.`)
    : whyNotSeatOf(table, seat, key);
}

/** Proposes a random seat at one of the emptiest tables. The seat is not reserved. */
export function proposeSeat(tournament: Tournament, playerId: string, random: Random): Outcome<Spot> {
  const { floor } = tournament;
  const player = playerNamed(tournament, playerId);
  if (!player.ok) return player;
  if (player.value.table !== NOWHERE) return refuse('ALREADY_SEATED', `${player.value.name} has a seat.`);
  if (floor.seated === floor.seatCount) return refuse('NOT_ENOUGH_SEATS', 'No seat is free. Add a table.');
  return { ok: true, value: new Vacancies(floor, random).take() };
}

export function seatPlayer(
  ruling: Ruling,
  { playerId, tableId, seatPosition: seat }: SeatPlayer,
): Refused | undefined {
  const { tournament } = ruling;
  if (tournament.settings.isOnline && tournament.startedAt === null) return NOT_STARTED;
  const player = playerNamed(tournament, playerId);
  if (!player.ok) return player;
  const table = activeTableNamed(tournament, tableId);
  if (!table.ok) return table;
  if (table.value.seats[seat - 1] === playerId) return undefined;
  const refusal = whyNotFree(tournament, table.value, seat, 'seatPosition') ?? whyNotMoved(player.value);
  if (refusal) return refusal;
  const value = seatingOf(player.value, { table: table.value.number, seat });
  ruling.log({ $case: value.fromTable === NOWHERE ? 'playerSeated' : 'playerMoved', value });
  return undefined;
}

function swapper(tournament: Tournament, playerId: string): Outcome<Entrant> {
  const player = playerNamed(tournament, playerId);
  if (!player.ok) return player;
  if (player.value.table === NOWHERE)
    return refuse('NOT_SEATED', `${player.value.name} has no seat to swap.`);
  return whyNotMoved(player.value) ?? player;
}

export function swapSeats(ruling: Ruling, { player1Id, player2Id }: SwapSeats): Refused | undefined {
  if (player1Id === player2Id) return refuse('INVALID_INPUT', 'Name two different players.', 'player2Id');
  const one = swapper(ruling.tournament, player1Id);
  if (!one.ok) return one;
  const other = swapper(ruling.tournament, player2Id);
  if (!other.ok) return other;
  const moves = [seatingOf(one.value, other.value), seatingOf(other.value, one.value)];
  ruling.log({ $case: 'seatsSwapped', value: { moves } });
  return undefined;
}
