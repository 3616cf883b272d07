import { nameIn } from './outside-name.js';

test.each([
  [{ nickname: 'Ace', preferred_username: 'ann', name: 'Ann Lee' }, 'Ace'],
  [{ preferred_username: 'ann@example.org', name: 'Ann Lee' }, 'Ann Lee'],
  [{ nickname: ' ', preferred_username: 7, given_name: 'Ann' }, 'Ann'],
  [{ name: 'Ann\u0000Lee\n' }, 'Ann Lee'],
  [{ name: `${'a'.repeat(39)}🂡` }, 'a'.repeat(39)],
  [{ email: 'ann@example.org' }, ''],
])('the name offered for %j is %j', (claims, name) => {
  expect(nameIn(claims)).toBe(name);
});
