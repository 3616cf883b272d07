// One online tournament through the whole platform, from its start until the winner is known. Bots act at once.
import assert from 'node:assert/strict';
import { plausible, playTournament, pushOrFold } from '@cardroom/bots';
import { CardroomClient, seededRandom } from '@cardroom/client';
import { startPlatform, until } from '../support/index.js';
import { TournamentRecord } from '../support/tournament-record.js';
import { inBatches } from './crowd/batches.js';

const FIELD = Number(process.env.BENCH_PLAYERS ?? 1000);
const SEATS = 9;
const STACK = 10_000;
const BUY_IN = 100;
/** From 50 big blinds, and half as much again every five seconds. */
const LEVELS = Array.from({ length: 30 }, (_, level) => ({
  seconds: 5,
  bigBlind: 100 * Math.round(2 * 1.5 ** level),
  bigBlindAnte: true,
}));
const MESSAGE_BYTES_MAX = 1024 * 1024;
const PATIENCE_MS = 20 * 60_000;

const platform = await startPlatform();
const clients: CardroomClient[] = [];
const errors: unknown[] = [];

function newClient(): CardroomClient {
  const client = new CardroomClient({ url: platform.url });
  clients.push(client);
  return client;
}

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const startedMs = performance.now();
  await work();
  return (performance.now() - startedMs) / 1000;
}

try {
  const director = newClient();
  await director.useToken(await platform.token('director'));
  const { id } = await director.api.createTournament({
    name: 'Bench',
    mode: 'online',
    seatCount: SEATS,
    maxPlayers: FIELD,
    buyIn: BUY_IN,
    fee: 10,
    startingStack: STACK,
    levels: LEVELS,
    autoBalance: true,
    nextHandMs: 0,
  });
  const bots = Array.from({ length: FIELD }, newClient);
  await inBatches(bots, async (bot, index) => {
    await bot.guest(`Bot ${index}`);
    playTournament(bot, id, {
      strategy: pushOrFold(plausible),
      random: seededRandom(index),
      onError: (error) => errors.push(error),
    });
    await bot.seats.state.until(({ synced }) => synced);
  });
  const registering = await secondsFor(() => inBatches(bots, (bot) => bot.tournament(id).register()));

  const { state } = director.tournament(id);
  await director.tournament(id).ready();
  const playing = await secondsFor(async () => {
    await director.api.startTournament({ id });
    await state.until(({ view }) => view?.status === 'finished', AbortSignal.timeout(PATIENCE_MS));
  });

  const record = await TournamentRecord.read(platform, id, STACK);
  assert.deepEqual(errors, []);
  assert.equal(record.stacks.size, FIELD);
  assert.deepEqual(record.survivors, [[state.get().view?.winner?.id, FIELD * STACK]]);
  assert.ok(record.tally.largestMessageBytes <= MESSAGE_BYTES_MAX);
  // One hand can put several players out, and so take the field past the bubble without its ever standing there.
  const { paidPlaces } = await director.api.tournament({ id });
  const [beforeBubble, afterBubble] = record.bubbleHand(paidPlaces);
  const isBubbleDue = beforeBubble === paidPlaces + 1 && beforeBubble > SEATS;
  assert.ok(!isBubbleDue || record.count('roundBegun') > 0, 'The bubble was not played hand-for-hand.');
  const treasurer = newClient();
  await treasurer.useToken(await platform.token('finance'));
  await until(async () =>
    (await treasurer.api.reconciliation()).totals.every(
      ({ kind, balance }) => kind !== 'pool' || balance === 0,
    ),
  );
  assert.equal((await platform.cli('reconcile')).code, 0);

  const { hands, actions, moves, timeouts, largestMessageBytes } = record.tally;
  console.log(`\nA tournament of ${FIELD} bots at tables of nine, each on a socket of its own`);
  console.log(`  registering  ${registering.toFixed(1)} s`);
  console.log(
    `  to a winner  ${playing.toFixed(1)} s: ${hands} hands, ${actions} actions, ${timeouts} timeouts`,
  );
  console.log(
    `  ${moves} moves, ${record.count('tableBroken')} tables broken, ${record.count('roundBegun')} rounds hand-for-hand, ` +
      `${record.count('prizePaid')} prizes; the largest log message is ${Math.ceil(largestMessageBytes / 1024)} KiB`,
  );
  console.log(
    `  ${paidPlaces} places are paid, and one hand took the field from ${beforeBubble} to ${afterBubble}`,
  );
  console.log('  The winner holds every chip, the pool is paid out, and the books balance.');
} finally {
  for (const client of clients) client.close();
  await platform.stop();
}
