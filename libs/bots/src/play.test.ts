import { seededRandom, type Table, type Turn } from '@cardroom/client';
import { checkOrCall, play } from './index.js';

const OPEN = { prompt: { turn: 7, legal: [{ action: 'fold' }, { action: 'check' }] } } as Turn;

const DRAW = { prompt: { turn: 8, legal: [{ action: 'draw', min: 0, max: 5 }] } } as Turn;

test.each([
  [OPEN, ['check']],
  [DRAW, ['pat']],
  [null, []],
])('a bot that starts at the turn %j answers with %j', (turn, actions) => {
  const sent: string[] = [];
  const table = {
    turn,
    state: { get: () => ({ prompt: turn?.prompt }), subscribe: () => () => undefined },
    onTurn: () => () => undefined,
    act: (action: string) => Promise.resolve(sent.push(action)),
    draw: (cards = ['pat']) => Promise.resolve(sent.push(...cards)),
  };
  play(table as unknown as Table, { strategy: checkOrCall, random: seededRandom(1), onError: jest.fn() });
  expect(sent).toEqual(actions);
});

test("in dealer's choice a bot answers each offer to it once, with another game than the last", () => {
  const chosen: number[] = [];
  const listeners: ((state: object) => void)[] = [];
  const offer = (playerId: string, deadline: number) => {
    const mixedGame = { variants: ['RAZZ', 'BADUGI', 'OMAHA'], index: 1, chooser: { playerId, deadline } };
    for (const listener of listeners)
      listener({ synced: true, seat: { player: { id: 'own' } }, view: { mixedGame } });
  };
  const table = {
    state: { get: () => ({}), subscribe: (listener: () => void) => listeners.push(listener) },
    onTurn: () => () => undefined,
    chooseGame: (index: number) => Promise.resolve(chosen.push(index)),
  };
  play(table as unknown as Table, { strategy: checkOrCall, random: seededRandom(1), onError: jest.fn() });
  for (let deadline = 0; deadline < 20; deadline++)
    for (const playerId of ['other', 'own', 'own']) offer(playerId, deadline);
  expect([chosen.length, new Set(chosen)]).toEqual([20, new Set([0, 2])]);
});
