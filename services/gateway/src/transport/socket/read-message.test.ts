import { readMessage } from './read-message.js';

const read = (message: object) =>
  readMessage(Buffer.from(JSON.stringify({ id: 1, tableId: 't', ...message })));

test.each([
  [{ type: 'join_table', buyIn: 100, seatNumber: 3 }, 'seatNumber', 'seat'],
  [{ type: 'sit_out', after_hand: true }, 'after_hand', 'afterHand'],
  [{ type: 'leave_roulette', afterHand: true }, 'afterHand', 'afterSpin'],
  [{ type: 'roulette_undo', wager: 'w' }, 'wager', 'wagerId'],
  [{ type: 'leave_table', afterHand: true }, 'afterHand', 'tableId'],
])('a field whose loss would change the result is refused by name: %j', (message, field, hint) => {
  const { id, refusal } = read(message);
  expect([id, refusal?.code, refusal?.field]).toEqual([1, 'INVALID_INPUT', field]);
  expect(refusal?.message).toContain(hint);
});

test('an action may carry a copy of its prompt', () => {
  const prompt = {
    handNumber: 1,
    street: 'flop',
    gameType: 'OMAHA',
    _seq: 9,
    deadline: 1,
    seat: 2,
    legal: [],
  };
  const { message } = read({ ...prompt, type: 'action', turn: 4, action: 'call', cost: 10, min: 1, max: 2 });
  expect(message).toEqual({ type: 'action', id: 1, tableId: 't', turn: 4, action: 'call' });
});
