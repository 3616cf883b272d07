import {
  gameNamed,
  hasBets,
  NO_BETS,
  recordAfter,
  type RoundChange,
  roundChangeOf,
  type TableTerms,
  termsAfter,
} from '@cardroom/casino';
import type { CasinoEvent } from '@cardroom/contracts/casino';
import type { Committed, Log } from '@cardroom/event-log';
import { type Kysely, sql } from 'kysely';
import { RULES } from '../hosting/casino-kind.js';
import { type HistoryTables, type RoundRow, WHOLE_GAME } from './schema.js';

type Db = Kysely<HistoryTables>;
type Commit = Committed<CasinoEvent>;
type Key = Pick<RoundRow, 'game_id' | 'round' | 'player_id'>;

/** An event that the history cares about, and its table as it was then. */
interface RoundEvent {
  readonly change: RoundChange;
  readonly commit: Commit;
  readonly placed: Commit['events'][number];
  readonly terms: TableTerms;
}

/**
 * Applies a batch of commits to the history in a few statements. Rows are sent as one JSON value, so Postgres's
 * limit on parameters does not apply.
 */
export async function storeRounds(
  db: Db,
  log: Pick<Log<CasinoEvent>, 'ordinalOf'>,
  commits: readonly Commit[],
): Promise<void> {
  if (commits.length === 0) return;
  const roundEvents = await followTables(db, commits);
  await storeNotes(db, roundEvents);
  const rows = await rowsBefore(db, roundEvents);
  for (const roundEvent of roundEvents) {
    for (const row of rowsChangedBy(roundEvent, rows, log)) {
      const record = recordAfter(row.record, roundEvent.placed.event, roundEvent.placed);
      rows.set(nameOf(row), { ...row, record, is_listed: row.is_listed || hasBets(record) });
    }
  }
  if (rows.size === 0) return;
  await sql`
    insert into rounds select * from jsonb_populate_recordset(null::rounds, ${JSON.stringify([...rows.values()])})
    on conflict (game_id, round, player_id) do update set record = excluded.record, is_listed = excluded.is_listed`.execute(
    db,
  );
}

function nameOf({ game_id, round, player_id }: Key): string {
  return `${game_id}/${round}/${player_id}`;
}

function keyOf({ change, commit }: RoundEvent): Key | undefined {
  if (change.to !== 'player') return undefined;
  return { game_id: commit.aggregateId, round: change.round ?? WHOLE_GAME, player_id: change.playerId };
}

/** Stores the tables' openings, changes and closings, and returns the events between them that change a round. */
async function followTables(db: Db, commits: readonly Commit[]): Promise<RoundEvent[]> {
  const ids = [...new Set(commits.map(({ aggregateId }) => aggregateId))];
  const stored = await db
    .selectFrom('round_tables')
    .selectAll()
    .where('id', '=', sql<string>`any(${ids})`)
    .execute();
  const before = new Map(stored.map(({ id, terms }) => [id, terms]));
  const tables = new Map<string, TableTerms | undefined>(before);
  const roundEvents: RoundEvent[] = [];
  for (const commit of commits) {
    for (const placed of commit.events) {
      const terms = termsAfter(tables.get(commit.aggregateId), placed.event);
      tables.set(commit.aggregateId, terms);
      const change = terms && roundChangeOf(RULES, terms, placed.event);
      if (change) roundEvents.push({ change, commit, placed, terms });
    }
  }
  const changed = [...tables].filter(([id, terms]) => terms !== before.get(id));
  const outdated = changed.flatMap(([id]) => (before.has(id) ? id : []));
  const open = changed.flatMap(([id, terms]) => (terms ? { id, terms: JSON.stringify(terms) } : []));
  if (outdated.length > 0) await db.deleteFrom('round_tables').where('id', 'in', outdated).execute();
  if (open.length > 0) await db.insertInto('round_tables').values(open).execute();
  return roundEvents;
}

async function storeNotes(db: Db, roundEvents: readonly RoundEvent[]): Promise<void> {
  const rows = new Map<string, { game_id: string; round: number; notes: object }>();
  for (const { change, commit } of roundEvents) {
    if (change.to !== 'notes') continue;
    const [game_id, round] = [commit.aggregateId, change.round ?? WHOLE_GAME];
    const name = `${game_id}/${round}`;
    rows.set(name, { game_id, round, notes: { ...rows.get(name)?.notes, ...change.notes } });
  }
  if (rows.size === 0) return;
  await sql`
    insert into round_notes
    select * from jsonb_populate_recordset(null::round_notes, ${JSON.stringify([...rows.values()])})
    on conflict (game_id, round) do update set notes = round_notes.notes || excluded.notes`.execute(db);
}

/** The stored rows that the events change. Only a loss of data reads all of a table's rows. */
async function rowsBefore(db: Db, roundEvents: readonly RoundEvent[]): Promise<Map<string, RoundRow>> {
  const keys = new Map(
    roundEvents.flatMap((roundEvent) => keyOf(roundEvent) ?? []).map((key) => [nameOf(key), key]),
  );
  const writtenOff = roundEvents.flatMap(({ change, commit }) =>
    change.to === 'every stake' ? commit.aggregateId : [],
  );
  const rows: RoundRow[] = [];
  if (keys.size > 0) {
    // The limit keeps this a look-up for each key, whatever the planner believes of a table that is being refilled.
    const found = await sql<RoundRow>`
      select found.* from jsonb_populate_recordset(null::rounds, ${JSON.stringify([...keys.values()])}) as k,
      lateral (select * from rounds where (game_id, round, player_id) = (k.game_id, k.round, k.player_id) limit 1) as found`.execute(
      db,
    );
    for (const row of found.rows) rows.push(row);
  }
  if (writtenOff.length > 0) {
    const ofTables = db.selectFrom('rounds').selectAll().where('game_id', 'in', writtenOff);
    for (const row of await ofTables.where(sql<boolean>`record -> 'live' <> '[]'`).execute()) rows.push(row);
  }
  return new Map(rows.map((row) => [nameOf(row), row]));
}

function rowsChangedBy(
  roundEvent: RoundEvent,
  rows: ReadonlyMap<string, RoundRow>,
  log: Pick<Log<CasinoEvent>, 'ordinalOf'>,
): RoundRow[] {
  const { change, commit, terms } = roundEvent;
  if (change.to === 'every stake')
    return [...rows.values()].filter((row) => row.game_id === commit.aggregateId);
  const key = keyOf(roundEvent);
  if (!key) return [];
  const known = rows.get(nameOf(key));
  if (known) return [known];
  const { narration } = gameNamed(RULES, terms.game);
  const begun: RoundRow = {
    ...key,
    game: terms.game,
    ordinal: log.ordinalOf(commit),
    at_ms: commit.atMs,
    title: narration.title(terms.settings, change.round),
    table_name: narration.tableName?.(terms.settings) ?? null,
    record: NO_BETS,
    is_listed: change.round === null,
  };
  return [begun];
}
