import assert from 'node:assert/strict';
import { compare } from './compare.js';
import { inBenchRoom } from './crowd/bench-room.js';
import { colyseusCrowd } from './crowd/colyseus-crowd.js';
import { Crowd } from './crowd/crowd.js';
import { Usage } from './crowd/usage.js';

const TABLES = 100;
const ROUND_MS = 6000;
/** On two busy cores, the compiler takes this long to finish with the services. */
const WARM_UP_MS = 12_000;
const BARS = { periodic: 0.5, always: undefined };

const peer = await colyseusCrowd(TABLES);
for (const sync of ['periodic', 'always'] as const) {
  await inBenchRoom(sync, async (platform) => {
    const crowd = await new Crowd(platform.url).seat(TABLES);
    const usage = await Usage.of(platform);
    await crowd.turns.playFor(WARM_UP_MS);
    await peer.turns.playFor(WARM_UP_MS);
    const takenBefore = crowd.turns.taken;
    const before = usage.cpuMsByService();
    // Our time runs until the projections have caught up, or their work would be charged to the peer.
    const play = () => crowd.turns.playFor(ROUND_MS).finally(() => usage.calm());
    await compare({
      title: `${TABLES} six-seat tables at full speed, each action seen by all six (NATS sync: ${sync})`,
      unit: 'actions',
      ours: { name: 'Cardroom, logging each', run: play },
      peer: { name: 'Colyseus 0.17, in memory', run: () => peer.turns.playFor(ROUND_MS) },
      bar: BARS[sync],
      rounds: 5,
      clock: 'wall',
    });
    const spent = Object.entries(usage.cpuMsByService()).map(
      ([name, ms]) =>
        `${name} ${Math.round((1000 * (ms - before[name]!)) / (crowd.turns.taken - takenBefore))}`,
    );
    console.log(`  CPU per action, in µs: ${spent.join(', ')}`);
    assert.deepEqual(crowd.faults, []);
    crowd.leave();
  });
}
await peer.leave();
