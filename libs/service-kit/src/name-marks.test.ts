import { markOf, withoutNames } from './name-marks.js';

const without = (text, ...names) =>
  withoutNames(text, { label: 'Erased member 1', marks: names.map(markOf) });

test.each([
  ['Ann’s table', ['Ann'], 'Erased member 1’s table'],
  ['cash from ANN, for ann.', ['Ann'], 'cash from Erased member 1, for Erased member 1.'],
  ['Annual dues of Joann', ['Ann'], 'Annual dues of Joann'],
  ['Ann Lee, once Ann', ['Ann', 'Ann Lee'], 'Erased member 1, once Erased member 1'],
  ['李明のテーブル', ['李明'], 'Erased member 1のテーブル'],
  ['hi🙂!', ['🙂'], 'hiErased member 1!'],
  ['a.c abc', ['a.c'], 'Erased member 1 abc'],
  ['Erased member 1 won', ['member'], 'Erased member 1 won'],
])('%s without %j is %s', (text, names, expected) => {
  expect(without(text, ...names)).toBe(expected);
});
