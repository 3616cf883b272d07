import { dealShares } from '@cardroom/tournament';
import assert from 'node:assert/strict';
import { icmByOrders } from '../../libs/tournament/src/testing/icm-by-orders.js';
import { compare, verdict } from './compare.js';

const BAR_MS = 50;

const stacks = [310_000, 254_000, 198_500, 160_000, 121_500, 98_000, 77_000, 45_500, 12_000];
const prizes = [30_000, 20_000, 14_000, 10_000, 8000, 6500, 5000, 3800, 2700];

// A deal is rare, so the call that matters is the first, before any code is compiled.
const startMs = performance.now();
const shares = dealShares('icm', stacks, prizes);
const firstMs = performance.now() - startMs;

await compare({
  title: 'ICM for nine players',
  unit: 'deals',
  bar: undefined,
  ours: { name: 'cardroom', run: () => dealShares('icm', stacks, prizes).length / stacks.length },
  peer: { name: 'every finishing order', run: () => icmByOrders(stacks, prizes).length / stacks.length },
  clock: 'wall',
});
verdict(`the first call took ${firstMs.toFixed(1)} ms, bar ${BAR_MS} ms`, firstMs < BAR_MS);
for (const [at, value] of icmByOrders(stacks, prizes).entries())
  assert.ok(Math.abs(value - shares[at]!) < 1, 'The two counts disagree.');
