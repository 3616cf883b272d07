import { type Route, routes } from '@cardroom/contracts/api';
import { mentionsIn } from './mentions.js';

test.each([
  ['banAccount', { id: 'a', reason: 'b' }, ['player a']],
  ['removePlayer', { id: 't', playerId: 'a' }, ['player a', 'table t']],
  ['closeRouletteTable', { id: 'r' }, ['roulette_table r']],
  ['inspectLog', { log: 'seating', id: 'e' }, ['tournament e']],
  ['aRouteThatIsGone', { id: 'a', tableId: 'not an id' }, []],
])('%s with %j mentions %j', (action, input, expected) => {
  expect(mentionsIn({ action, input }).map(({ type, id }) => `${type} ${id}`)).toEqual(expected);
});

test("every logged route's id is read, but for those of things that have no page", () => {
  const unread = Object.entries<Route>(routes)
    .filter(([, { access, loggedFor }]) => access === 'admin' || access === 'floor' || loggedFor)
    .filter(([, { path }]) => path.includes(':id') && !path.includes(':log'))
    .filter(([action]) => mentionsIn({ action, input: { id: 'x' } }).length === 0)
    .map(([, { path }]) => path.slice(0, path.indexOf('/:id')));
  expect(new Set(unread)).toEqual(
    new Set(['/admin/imports', '/admin/invitations', '/admin/keys', '/admin/webhooks', '/blueprints']),
  );
});
