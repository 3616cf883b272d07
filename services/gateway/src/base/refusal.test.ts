import { ClientMessage, Moment, NewTable } from '@cardroom/contracts/api';
import { parsed } from './refusal.js';

test.each([
  ['smallBlind', NewTable, { name: 'Oak', gameType: 'OMAHA', bigBlind: 10 }],
  ['tableId', ClientMessage, { type: 'join_table', id: 'j1', buyIn: 1000 }],
  ['id', ClientMessage, { type: 'ping' }],
])('a missing %s is said to be required', (field, schema, input) => {
  expect(() => parsed(schema, input)).toThrow(
    expect.objectContaining({ code: 'INVALID_INPUT', field, message: `${field}: This is required.` }),
  );
});

test('a missing choice lists what would work', () => {
  expect(() => parsed(NewTable, { name: 'Oak', smallBlind: 5, bigBlind: 10 })).toThrow(
    /^gameType: .*"OMAHA"/,
  );
});

test('a field of the wrong type is not said to be missing', () => {
  expect(() => parsed(ClientMessage, { type: 'leave_table', id: 'l1', tableId: 7 })).toThrow(
    'tableId: This must be text.',
  );
});

test('a time whose + a URL turned into a space is told how to send it', () => {
  const query = Object.fromEntries(new URLSearchParams('at=2026-03-31T06:00:00+02:00'));
  expect(() => parsed(Moment, query)).toThrow(/write \+ as %2B/);
});
