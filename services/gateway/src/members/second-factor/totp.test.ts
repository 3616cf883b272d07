import { enrolmentOf, stepOf } from './totp.js';

// RFC 6238, appendix B: this secret gives 07081804 at this time, of which an authenticator shows six digits.
const SECRET = Buffer.from('12345678901234567890');
const AT_MS = 1_111_111_109_000;
const STEP = 37_037_036;

test.each(['081804', '081 804', ' 081804\n', '０８１８０４'])('%j is the code of its step', (typed) => {
  expect(stepOf(SECRET, typed, AT_MS)).toBe(STEP);
});

test('a code is good for one step on either side, and no further', () => {
  const steps = [-60, -30, 30, 60].map((seconds) => stepOf(SECRET, '081804', AT_MS + seconds * 1000));
  expect(steps).toEqual([undefined, STEP, STEP, undefined]);
});

test.each(['', '81804', '081805', '07081804', '08180é'])('%j is no code', (typed) => {
  expect(stepOf(SECRET, typed, AT_MS)).toBeUndefined();
});

test('names stay text in the address that an authenticator reads', () => {
  const { secret, uri } = enrolmentOf(SECRET, 'Club: A&B', 'Zoë?secret=A');
  const { pathname, searchParams } = new URL(uri);
  expect(decodeURIComponent(pathname)).toBe('/Club  A&B:Zoë?secret=A');
  expect(searchParams.getAll('secret')).toEqual([secret]);
  expect(secret).toBe('GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ');
});
