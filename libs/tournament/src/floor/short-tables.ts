import { activeTables, hasRoom, presentAt, type Table } from '../state/floor.js';
import { type Tournament, unseatedIn } from '../state/tournament.js';

const SHORT_BY = 3;

/** Online, a table three or more short of the fullest waits for players (TDA 11-D). */
export function shortTableTest(
  { settings, status, floor }: Tournament,
  playersAt = presentAt,
): (table: Table) => boolean {
  if (!settings.isOnline || status !== 'running') return () => false;
  const fullest = activeTables(floor).reduce((most, table) => Math.max(most, playersAt(table)), 0);
  return (table) =>
    table.isActive && playersAt(table) < table.seats.length && playersAt(table) <= fullest - SHORT_BY;
}

/** Online tables whose players will be dealt nothing, even once every move under way is done. */
export function stalledTables(tournament: Tournament): Table[] {
  const { settings, status, floor } = tournament;
  if (!settings.isOnline || status !== 'running' || unseatedIn(tournament) > 0) return [];
  const isShort = shortTableTest(tournament, ({ count }) => count);
  return activeTables(floor).filter((table) => table.count === 1 || (table.count > 1 && isShort(table)));
}

/** Each player who is alone at an online table is best taken to the emptiest table that has company and a seat. */
export function lonePlayerRoutes(tournament: Tournament): { from: Table; to: Table }[] {
  const lone = stalledTables(tournament).filter(({ count }) => count === 1);
  if (lone.length === 0) return [];
  const [emptiest, next] = activeTables(tournament.floor)
    .filter((table) => table.count > 0 && hasRoom(table))
    .sort((a, b) => a.count - b.count);
  return lone.toReversed().flatMap((from) => {
    const to = from === emptiest ? next : emptiest;
    return to ? { from, to } : [];
  });
}
