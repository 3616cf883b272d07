import type { TableStep } from '@cardroom/client';
import { step } from '../testing/views.js';
import { Pacer } from './pacer.js';

const shown = [{ seat: 1, playerId: 'p1', cards: ['As', 'Ks'], high: null, low: null }];
const RUN_OUT = [
  step({ type: 'showdown', revealTiming: 'all_in_before_runout' }, { shown }),
  ...(['flop', 'turn', 'river'] as const).map((street) =>
    step({ type: 'community_cards' }, { shown, street }),
  ),
  step({ type: 'hand_result', winners: [] }, { shown }),
  step({ type: 'hand_started' }, { handNumber: 2 }),
];
const turnOf = (playerId: string) =>
  step({ type: 'turn_started' }, { actor: { seat: 1, playerId, since: 0, deadline: 1 } });

function play(steps: TableStep[]) {
  const screen: { step: TableStep; at: number; cutShort: boolean }[] = [];
  const pacer = new Pacer({
    show: (step, cutShort) => screen.push({ step, at: Date.now(), cutShort }),
    isUrgent: ({ view }) => view.actor?.playerId === 'me',
  });
  for (const each of steps) pacer.add(each);
  return { pacer, screen };
}

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => jest.useRealTimers());

test('a run-out comes a street at a time, and its result stays up', () => {
  const { screen } = play(RUN_OUT);
  jest.runAllTimers();
  expect(screen.map(({ step }) => step)).toEqual(RUN_OUT);
  expect(screen.map(({ at }) => at)).toEqual([0, 1400, 2600, 3800, 5000, 8000]);
});

test("the player's own turn is shown at once, with nothing before it left out", () => {
  const { pacer, screen } = play(RUN_OUT);
  jest.advanceTimersByTime(1500);
  pacer.add(turnOf('me'));
  expect(screen.map(({ step }) => step)).toEqual([...RUN_OUT, turnOf('me')]);
  expect(screen.at(-2)).toMatchObject({ at: 1500, cutShort: true });
  expect(jest.getTimerCount()).toBe(0);
});

test("another player's turn waits", () => {
  expect(play([...RUN_OUT, turnOf('them')]).screen).toHaveLength(1);
});

test('a state that follows a gap is shown at once', () => {
  expect(play([...RUN_OUT, step({ type: 'table_state' }, { _seq: 9 })]).screen).toHaveLength(
    RUN_OUT.length + 1,
  );
});

test('so is the state that a player gets on sitting down', () => {
  const steps = [RUN_OUT[4]!, step({ type: 'player_joined' }), step({ type: 'table_state' })];
  expect(play(steps).screen).toHaveLength(3);
});

test("the state that follows the next deal does not cut the last hand's run-out or result short", () => {
  const { screen } = play([...RUN_OUT, step({ type: 'table_state' }, { handNumber: 2 })]);
  jest.runAllTimers();
  expect(screen.at(-1)).toMatchObject({ at: 8000, cutShort: false });
});

test('ordinary play catches up after a result', () => {
  const { screen } = play([RUN_OUT[4]!, ...Array.from({ length: 5 }, () => step({ type: 'player_acted' }))]);
  jest.runAllTimers();
  expect(screen.map(({ at }) => at)).toEqual([0, 3000, 3100, 3200, 3300, 3400]);
});

test('a table that plays faster than it can be shown is never far behind', () => {
  const { pacer, screen } = play([]);
  for (let second = 1; second <= 60; second++) {
    for (const each of RUN_OUT) pacer.add(each);
    jest.advanceTimersByTime(1000);
    expect(second - screen.length / RUN_OUT.length).toBeLessThanOrEqual(17);
  }
});

test('nothing is shown after it stops', () => {
  const { pacer, screen } = play(RUN_OUT);
  pacer.stop();
  jest.runAllTimers();
  expect(screen).toHaveLength(1);
});
