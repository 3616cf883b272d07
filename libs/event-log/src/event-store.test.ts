import { hazardOf } from './event-store.js';

test.each([
  ['2.8.4', false, /cannot sync/],
  ['2.9.25', false, /cannot sync/],
  ['2.9.25', true, /cannot sync/],
  ['2.10.29', true, /never catch up/],
])('NATS %s is refused (in a cluster: %s)', (version, isCluster, reason) => {
  expect(hazardOf(version, isCluster)).toMatch(reason);
});

test.each([
  ['2.10.27', false],
  ['2.11.0', true],
  ['2.15.1', true],
  ['3.0.0', true],
])('NATS %s is accepted (in a cluster: %s)', (version, isCluster) => {
  expect(hazardOf(version, isCluster)).toBeUndefined();
});
