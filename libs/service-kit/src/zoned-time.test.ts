import { zonedTimeOf } from './zoned-time.js';

test.each([
  ['UTC', '2027-06-30T23:05Z', '2027-06-30 23:05 UTC'],
  ['Europe/London', '2027-06-30T23:05Z', '2027-07-01 00:05 (Europe/London)'],
  ['Europe/London', '2027-01-30T23:05Z', '2027-01-30 23:05 (Europe/London)'],
])('in %s, %s reads %s', (timeZone, at, words) => {
  expect(zonedTimeOf(Date.parse(at), timeZone)).toBe(words);
});
