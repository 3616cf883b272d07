import { codeFrom, hashOfCode } from './code-text.js';

const CODE = '0123-4567-89AB-CDEF-GHJK';

test('a code is twenty letters and digits in groups of four', () => {
  expect(codeFrom(Uint8Array.from({ length: 32 }, (_, at) => at + 32))).toBe(CODE);
});

test.each([
  '0123456789abcdefghjk',
  ' 0123 4567 89ab cdef ghjk\n',
  '0123–4567–89AB–CDEF–GHJK.',
  'Ol23-4567-89AB-CDEF-GHJK',
  '０１２３-4567-89AB-CDEF-GHJK',
])('%j is the same code', (typed) => {
  expect(hashOfCode(typed)).toBe(hashOfCode(CODE));
});

test.each(['0123-4567-89AB-CDEF-GHJM', '0123-4567-89AB-CDEF', `${CODE}é`])('%j is another code', (typed) => {
  expect(hashOfCode(typed)).not.toBe(hashOfCode(CODE));
});
