import { seededRandom, type Table, type Turn } from '@cardroom/client';
import { checkOrCall, play } from './index.js';

const OPEN = { prompt: { turn: 7, legal: [{ action: 'fold' }, { action: 'check' }] } } as Turn;

test.each([
  [OPEN, ['check']],
  [null, []],
])('a bot that starts at the turn %j answers with %j', (turn, actions) => {
  const sent: string[] = [];
  const table = {
    turn,
    state: { get: () => ({ prompt: turn?.prompt }) },
    onTurn: () => () => undefined,
    act: (action: string) => Promise.resolve(sent.push(action)),
  };
  play(table as unknown as Table, { strategy: checkOrCall, random: seededRandom(1), onError: jest.fn() });
  expect(sent).toEqual(actions);
});
