import { CardroomError } from '@cardroom/client';
import { keepAsking } from './keep-asking.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const REBUILDING = new CardroomError('UNAVAILABLE', 'Rebuilding.', { retryAfterMs: 1000 });

function page(error: Error) {
  const shown: string[] = [];
  const load = jest.fn<Promise<string>, []>().mockRejectedValueOnce(error).mockResolvedValue('hands');
  const show = (text: string) => void shown.push(text);
  return { shown, leave: keepAsking(load, show, show) };
}

test.each([
  [REBUILDING, ['Rebuilding.', 'hands']],
  [new CardroomError('HAND_NOT_FOUND', 'No such hand.'), ['No such hand.']],
])('a page asks again only after a refusal that is not final: %s', async (error, expected) => {
  const { shown } = page(error);
  await jest.runAllTimersAsync();
  expect(shown).toEqual(expected);
});

test('a page that has been left asks no more', async () => {
  const { shown, leave } = page(REBUILDING);
  await jest.advanceTimersByTimeAsync(1);
  leave();
  await jest.runAllTimersAsync();
  expect(shown).toEqual(['Rebuilding.']);
});
