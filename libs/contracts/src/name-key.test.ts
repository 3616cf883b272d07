import { nameKeyOf } from './name-key.js';

test.each([
  ['Ada', 'ADA'],
  ['Straße', 'STRASSE'],
  ['Zoë', 'ZOE\u0308'],
  ['ada', 'ａｄａ'],
  ['ada', 'a\u200Bda'],
  ['big  blind', 'Big\u00A0Blind'],
])('%s and %s are one name', (a, b) => {
  expect(nameKeyOf(a)).toBe(nameKeyOf(b));
});

test('an accent makes another name', () => {
  expect(nameKeyOf('Zoë')).not.toBe(nameKeyOf('Zoe'));
});
