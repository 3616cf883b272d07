import { Repeats } from './repeats.js';

test('of two requests with one id, only the later is marked', () => {
  const repeats = new Repeats();
  const [first, second, other] = ['a', 'a', 'b'].map((id) => repeats.begin(id));
  repeats.note('a');
  expect([first, second, other].map((each) => each!.isRepeat)).toEqual([false, true, false]);
});

test('a service that sends itself a command passes the mark on to the call that it serves', () => {
  const repeats = new Repeats();
  const call = repeats.begin('a');
  repeats.end(repeats.begin('a'));
  repeats.note('a');
  expect(call.isRepeat).toBe(true);
});
