import assert from 'node:assert/strict';
import { entrantsWhere } from '../state/field.js';
import type { Tournament } from '../state/tournament.js';
import { sum } from './test-tournament.js';

/** Counts everyone from the seats, the field and the places, trusting none of the running totals. */
export function assertEveryoneAccountedFor(tournament: Tournament): void {
  const { floor, field, finishers, unplaced } = tournament;
  const everyone = entrantsWhere(field, ({ status }) => status !== 'withdrawn');
  const playing = everyone.filter(({ status }) => status === 'in');
  const tables = floor.tables.flat();
  const active = tables.filter(({ isActive }) => isActive);

  const inSeats = tables.flatMap(({ number, seats }) =>
    seats.flatMap((id, at) => (id ? `${id}@${number}/${at + 1}` : [])),
  );
  const withSeats = playing
    .filter(({ table }) => table > 0)
    .map(({ id, table, seat }) => `${id}@${table}/${seat}`);
  assert.deepEqual(inSeats.sort(), withSeats.sort());
  for (const { count, seats } of tables) assert.equal(count, seats.filter(Boolean).length);

  const busted = [
    ...finishers.flat(2),
    ...unplaced.flatMap(({ busts }) => busts.map(({ playerId }) => playerId)),
  ];
  assert.deepEqual(
    busted.sort(),
    everyone
      .filter(({ status }) => status === 'out')
      .map(({ id }) => id)
      .sort(),
  );

  assert.deepEqual(
    [tournament.players, tournament.playersLeft, tournament.entries],
    [everyone.length, playing.length, sum(everyone.map(({ entries }) => entries))],
  );
  assert.deepEqual(
    [floor.tableCount, floor.seatCount, floor.seated, sum(floor.census.flat())],
    [active.length, sum(active.map(({ seats }) => seats.length)), inSeats.length, active.length],
  );
  for (const { count, seats } of active) {
    const alike = active.filter((other) => other.count === count && other.seats.length === seats.length);
    assert.equal(floor.census[seats.length]![count], alike.length);
  }
}
