import { createHash } from 'node:crypto';
import { Archivers } from './archivers.js';
import { Books } from './books.js';
import { forgottenOrDoubled, lostInArchiving, misplacedChips } from './checker.js';
import { Follower } from './follower.js';
import { CashTables } from './games/cash-tables.js';
import { Casino } from './games/casino.js';
import type { Room, SimulatedGame } from './games/game.js';
import { Tournaments } from './games/tournaments.js';
import { Gateways } from './gateways.js';
import { compressOnThisThread } from './world/bucket.js';
import { Clock, sleep } from './world/clock.js';
import { Fleet } from './world/fleet.js';
import { World } from './world/world.js';

const CHIPS_A_TABLE = 750;
const CLOSING_MAX_MS = 20 * 60_000;
const PAYING_MAX_MS = 30_000;

interface Plan {
  readonly seed: number;
  /** How long faults are injected for, on the fake clock. */
  readonly seconds: number;
  readonly cashTables: number;
  /** The only fault to do to processes. The network misbehaves in any case. */
  readonly fault: string | undefined;
  /** Takes the append guard away, to show that the checker would notice. */
  readonly withoutGuard: boolean;
  /** The same for the claims that hold back a trim. */
  readonly withoutClaims: boolean;
}

export interface Report {
  readonly seed: number;
  readonly findings: string[];
  readonly faults: Record<string, number>;
  readonly played: Record<string, number>;
  /** The same for the same seed. */
  readonly digest: string;
}

export async function simulate({
  seed,
  seconds,
  cashTables,
  fault,
  withoutGuard,
  withoutClaims,
}: Plan): Promise<Report> {
  const clock = new Clock();
  const world = new World(seed, !withoutGuard);
  const { chance, weather, findings } = world;
  chance.replaceCrypto();
  compressOnThisThread();

  const gateways = new Gateways(world);
  const playerIds = ['p1', 'p2', 'p3', 'p4', 'p5', 'p6'];
  const room: Room = { world, gateways, playerIds, isClosing: false };
  const books = new Books();
  const issued = new Map(playerIds.map((playerId) => [playerId, CHIPS_A_TABLE * cashTables]));
  for (const [playerId, chips] of issued) books.issue(playerId, chips);
  const tables = new CashTables(room, cashTables);
  const games: SimulatedGame[] = [tables, new Tournaments(room, tables), new Casino(room)];
  const logs = games.map(({ record }) => record.format.name);
  const archivers = new Archivers(world, books, logs, !withoutClaims);
  const follower = new Follower(world);
  const fleet = new Fleet(world, {
    gateway: gateways.boot,
    wallet: async (instance) => {
      const log = await instance.runtime.openLog(tables.record.format);
      await instance.runtime.project(log, follower.projectionOf(log, instance));
      return books.boot(instance);
    },
    ...Object.fromEntries(games.map(({ record, boot }) => [record.format.name, boot])),
  });

  const evening = async () => {
    await fleet.start();
    const playing = Promise.all(games.map((game) => game.play()));
    const strikes: Promise<void>[] = [];
    void archivers.keepArchiving();
    weather.isStormy = true;
    while (clock.elapsedMs < seconds * 1000) {
      await sleep(chance.between(200, 8000));
      strikes.push(fleet.strike(fault));
    }
    await Promise.all(strikes);
    weather.isStormy = false;
    room.isClosing = true;
    await playing;
    archivers.isStopped = true;
    while (follower.isBehind(tables.record.format.name)) await sleep(500);
    for (const { record } of games)
      findings.push(...(await lostInArchiving(record, world.connect('checker'))));
  };
  let isOver = false;
  evening().then(
    () => (isOver = true),
    (error: Error) => findings.push(`The players failed: ${error.stack}`),
  );

  const hasFound = () => findings.length > 0;
  const misplaced = () => misplacedChips(books, games, issued);
  if (!(await clock.runUntil(() => isOver || hasFound(), seconds * 1000 + CLOSING_MAX_MS)))
    findings.push('Something is stuck: the room did not close after the last fault.');
  await clock.runUntil(() => hasFound() || misplaced().length === 0, PAYING_MAX_MS);
  clock.discard();

  // A run that was cut short has stakes in play, which would only hide the reason.
  if (isOver) findings.push(...misplaced(), ...games.flatMap((game) => game.findings()));
  for (const { record } of games) findings.push(...forgottenOrDoubled(record, gateways.acknowledged));
  for (const subject of world.latestOnly('parked').subjects('parked.*.*'))
    findings.push(`A commit is ${subject}.`);

  const commits = games.map(({ record }) => record.commits.map((commit) => [commit, commit.events]));
  const history = JSON.stringify([commits, books.postings]);
  return {
    seed,
    findings: [...findings],
    faults: weather.faults,
    played: Object.assign(
      {
        commands: gateways.answered,
        acknowledged: gateways.acknowledged.length,
        transfers: books.postings.length,
        segments: world.bucket.objects.size,
      },
      ...games.map((game) => game.tally()),
    ),
    digest: createHash('sha256').update(history).digest('hex').slice(0, 16),
  };
}
