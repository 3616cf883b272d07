import { deviceOf } from './device.js';

test.each([
  ['Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:130.0) Gecko/20100101 Firefox/130.0', 'Firefox on Windows'],
  [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
    'Safari on iOS',
  ],
  ['curl/8.5.0', 'curl'],
  ['x'.repeat(9000), 'x'.repeat(40)],
  ['<b>', null],
  ['', null],
  [undefined, null],
])('a device is named in a few words (%#)', (userAgent, words) => {
  expect(deviceOf(userAgent)).toBe(words);
});
