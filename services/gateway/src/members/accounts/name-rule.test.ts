import { createHash } from 'node:crypto';
import table from 'unhomoglyph/data.json' with { type: 'json' };
import { LOOKS_VERSION, looksOf } from './name-looks.js';
import { faultInName } from './name-rule.js';

const codeOf = (name) => faultInName(name, 'Oak Street Club')?.code;
const lookAlike = (a, b) => looksOf(a).some((look) => looksOf(b).includes(look));

// prettier-ignore
test.each([
  'Admin', 'ADMIN ', 'Adm1n', '4dmin', '\u0410dmin', 'Àdmin', 'Adrnin', 'Ａｄｍｉｎ', 'Ad\u200Bmin', 'A d m i n', '|Admin|',
  '★Admin★', 'Administrator', 'Moderator', 'Support', 'SUPP0RT', 'Staff', 'Dealer', 'The Floor', 'Tournament Director',
  'Customer Support', 'Cardroom', 'Cardroom Staff', 'CardroomAdmin', 'Cardroom host', '[Admin] Bob', 'Bob (staff)',
  'Admin Bob', 'Support: Bob', 'admin2', 'Admin_007', 'finance (operator)', 'Oak Street Club', 'oakstreetclub',
  'Oak Street Club Support', 'Erased member', 'Erased member 3f9a1c',
])('%s passes for staff or the room', (name) => {
  expect(codeOf(name)).toBe('NAME_RESERVED');
});

test.each([
  'P\u0430ul',
  'Bo\u200Bb',
  'Bob\u200F',
  'B\u200Dob',
  'Bob\u3164',
  'Bob\u2800',
  'Bo\u00ADb',
  'Bob\uFE0F',
])('%j misleads by itself', (name) => {
  expect(codeOf(name)).toBe('NAME_MISLEADING');
});

// prettier-ignore
test.each([
  'Badminton', 'Modesto', 'Stafford', 'José', "O'Brien", '李明', '田中ひろし', '김민준', 'Анна', 'Анна-3f9a', 'Аннаx7', 'Νίκος',
  'محمد', 'علی\u200Cرضا', 'श्री\u200Dराम', 'Nguyễn Văn An', '🙂', '👩🏽\u200D🚀 Ann', '❤\uFE0F', '1\uFE0F\u20E3', 'Ωmega',
  '🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}', 'alice-3f9a', 'director-x1', 'finance_77', 'host12', 'Host',
  'floor-ab3', 'Dealer Dan', 'staff-k2j4', 'staff-kqjx', 'admin-3f9a', 'admin-1234', 'Cardroom fan', 'Oak', 'The Club', '---',
])('%s is a name', (name) => {
  expect(codeOf(name)).toBeUndefined();
});

test.each([
  ['Bill', 'BiII'],
  ['Bill', 'Bi11'],
  ['alice', 'AIice'],
  ['ALICE', 'A1ice'],
  ['Bob', 'B0b'],
  ['Amie', 'Arnie'],
  ['Coco', 'Сосо'],
  ['Anna', 'ΑΝΝΑ'],
  ['Tom', 'Том'],
  ['Mark', 'Marк'],
  ['Alice', 'Ali\u0307ce'],
  ['Ada', '𝐀𝐝𝐚'],
  ['Ada', 'A\u200Bda'],
  ["O'Brien", 'O’Brien'],
  ['Straße', 'STRASSE'],
])('%s and %s look alike', (a, b) => {
  expect(lookAlike(a, b)).toBe(true);
});

test.each([
  ['José', 'Jose'],
  ['Player 1', 'Player 2'],
  ['p10', 'p11'],
  ['Ali', 'All'],
  ['Ian', 'Lan'],
  ['Anna', 'Анна'],
  ['李明', '李朋'],
  ['محمد', 'محمود'],
  ['🙂', '🙃'],
])('%s and %s do not look alike', (a, b) => {
  expect(lookAlike(a, b)).toBe(false);
});

test('looks do not change unless their version does, since they are stored', () => {
  const alphabets = Array.from({ length: 0x500 }, (_, code) => String.fromCodePoint(code + 0x21));
  const digest = createHash('sha256').update(JSON.stringify([table, alphabets.map(looksOf)]));
  expect([LOOKS_VERSION, digest.digest('hex').slice(0, 16)]).toEqual([1, '2aaedcf09f38f5b3']);
});
