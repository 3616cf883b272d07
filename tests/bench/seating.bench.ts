// A director's work on a live field, through the REST API: seat it, lose a fifth of it, balance it, and break tables.
import assert from 'node:assert/strict';
import { CardroomClient, seededRandom } from '@cardroom/client';
import { PLAYERS_AT_ONCE, type TableDetail } from '@cardroom/contracts/api';
import { inNats } from '../e2e/fixtures/stores.js';
import { startPlatform } from '../support/index.js';
import { median } from './compare.js';

const MANY = Number(process.env.BENCH_PLAYERS ?? 10_000);
const FEW = MANY / 10;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);
const SEATS = 10;
const BAR = 15;
const MESSAGE_BYTES_MAX = 1024 * 1024;
const PHASES = ['seating', 'busts', 'balancing', 'breaking'] as const;

type Run = Record<(typeof PHASES)[number], { ms: number; count: number }>;

const platform = await startPlatform();
const director = new CardroomClient({ url: platform.url });
const { api } = director;

async function seat(id: string, players: number): Promise<number> {
  const tableConfigs = Array.from({ length: players / SEATS }, (_, at) => ({
    name: `Table ${at + 1}`,
    seatCount: SEATS,
  }));
  const blueprint = await api.createBlueprint({ name: 'Hall', tableConfigs });
  await api.addTablesFromBlueprint({ id, blueprintId: blueprint.id });
  const names = Array.from({ length: players }, (_, at) => `Player ${at + 1}`);
  while (names.length > 0) await api.enterPlayers({ id, names: names.splice(0, PLAYERS_AT_ONCE) });
  assert.equal((await api.drawSeats({ id })).unseatedPlayers, 0);
  return players;
}

async function tablesOf(id: string): Promise<TableDetail[]> {
  const tables = [];
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page = await api.tournamentTables({ id, cursor });
    tables.push(...page.items);
    cursor = page.nextCursor;
  }
  return tables;
}

/** Every five tables lose 0, 1, 2, 3 and 4 players, so that both fields need the same moves for their size. */
async function bust(id: string): Promise<number> {
  const random = seededRandom(1);
  let busts = 0;
  for (const [at, { seats }] of (await tablesOf(id)).entries()) {
    const out = Array.from({ length: at % 5 }, () => seats.splice(random(seats.length), 1)[0]!);
    const players = out.map(({ playerId, position }) => ({ playerId: playerId!, startingStack: position }));
    if (players.length > 0) await api.bustPlayers({ id, players });
    busts += players.length;
  }
  return busts;
}

async function balance(id: string): Promise<number> {
  const { needsMoves } = await api.balance({ id });
  let moves = 0;
  while (!(await api.balance({ id })).isBalanced) {
    const { suggestions } = await api.suggestMoves({ id });
    assert.ok(suggestions.length > 0);
    for (const { id: suggestionId } of suggestions) await api.acceptSuggestion({ id, suggestionId });
    moves += suggestions.length;
  }
  assert.equal(moves, needsMoves);
  return moves;
}

async function breakTables(id: string): Promise<number> {
  for (let breaks = 0; ; breaks++) {
    const { breakableTableId: tableId } = await api.tournament({ id });
    if (tableId === null) return breaks;
    await api.breakTable({ id, tableId });
  }
}

async function run(players: number): Promise<Run> {
  const { id } = await api.createTournament({ name: 'Main Event', mode: 'live', buyIn: 100 });
  const timed = async (phase: (id: string, players: number) => Promise<number>) => {
    // One director would reach their limit of requests on a fast machine, and the wait for that is not what is measured.
    const { stdout } = await platform.cli('token', '--role', 'director', '--name', `${phase.name} ${id}`);
    await director.useToken(stdout.trim());
    const startMs = performance.now();
    const count = await phase(id, players);
    return { ms: performance.now() - startMs, count };
  };
  const phases = {
    seating: await timed(seat),
    busts: await timed(bust),
    balancing: await timed(balance),
    breaking: await timed(breakTables),
  };
  const seated = (await tablesOf(id)).flatMap(({ seats }) => seats.map(({ playerId }) => playerId));
  assert.equal(seated.length, players - phases.busts.count);
  assert.equal(new Set(seated.filter(Boolean)).size, seated.length);
  return phases;
}

/** The busts only set the scene. */
const workMs = (runs: Run[]) =>
  median(runs.map(({ seating, balancing, breaking }) => seating.ms + balancing.ms + breaking.ms));

function report(players: number, runs: Run[]): void {
  const phases = PHASES.map(
    (phase) =>
      `${phase} ${median(runs.map((each) => each[phase].ms)).toFixed(0)} ms (${runs[0]![phase].count})`,
  );
  console.log(`  ${players} players  ${workMs(runs).toFixed(0)} ms: ${phases.join(', ')}`);
}

try {
  await director.useToken(await platform.token('director'));
  // Without this the small field would pay for compiling the code, and flatter the ratio.
  for (let warmUp = 0; warmUp < 5; warmUp++) await run(FEW);
  const [few, many]: [Run[], Run[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    few.push(await run(FEW));
    many.push(await run(MANY));
  }
  const ratio = workMs(many) / workMs(few);
  console.log(
    `\nSeating, balancing and breaking a live field, one request at a time; the busts are not counted`,
  );
  report(FEW, few);
  report(MANY, many);
  console.log(`  ratio ${ratio.toFixed(1)}x, bar at most ${BAR}x: ${ratio <= BAR ? 'met' : 'MISSED'}`);

  const stored = await inNats(platform);
  for (const [what, prefix] of [
    ['log message', 'seating.'],
    ['snapshot message', 'snapshot.seating.'],
  ] as const) {
    const sizes = stored.filter(({ place }) => place.startsWith(prefix)).map(({ bytes }) => bytes.length);
    const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
    console.log(`  largest ${what} ${largest} bytes, of ${sizes.length}`);
    assert.ok(largest < MESSAGE_BYTES_MAX);
  }
  // NATS stores nothing over its limit, so a snapshot that was too large shows only as a warning.
  assert.doesNotMatch(platform.output(), /A snapshot was not saved/);
  if (ratio > BAR) process.exitCode = 1;
} finally {
  director.close();
  await platform.stop();
}
