import fc from 'fast-check';
import { transfer } from '../testing/books.js';
import { type Answer, Batch } from './batch.js';
import { digestOf, type Instruction } from './instructions.js';

function batchWith(balances: Record<string, number>, more = {}) {
  const excerpt = {
    head: 0,
    atMs: 0,
    answers: new Map(),
    balances: new Map(Object.entries(balances)),
    holds: new Map(),
    taken: new Map(),
    ...more,
  };
  return { batch: new Batch(excerpt), balances: excerpt.balances };
}

const stake = (amount: number) => ({ playerId: 'ann', amount, game: 'dice', theoreticalReturnPpm: 0 });

test('a refusal for want of chips says what would work', () => {
  const { batch } = batchWith({ 'player:ann': 40 });
  expect(batch.answer(transfer(41, 'player:ann', 'table:t'))).toEqual({
    ok: false,
    refusal: {
      code: 'INSUFFICIENT_FUNDS',
      message: 'This takes 41 chips and you have 40. Up to 40 would work.',
    },
  });
  expect(batch.answer(transfer(40, 'player:ann', 'table:t')).ok).toBe(true);
});

test('no balance leaves the integers that are exact', () => {
  const { batch } = batchWith({ issuance: 1 - Number.MAX_SAFE_INTEGER });
  expect(batch.answer(transfer(2, 'issuance', 'player:ann'))).toMatchObject({
    refusal: { code: 'BALANCE_LIMIT' },
  });
  expect(batch.answer(transfer(1, 'issuance', 'player:ann')).ok).toBe(true);
});

test('a payment that cannot be made stays owed, and is not answered for good', () => {
  const { batch } = batchWith({});
  const payment = transfer(5, 'table:t', 'player:ann');
  batch.pay(payment);
  expect([[...batch.unpaid.keys()], batch.unposted.size]).toEqual([[payment.id], 0]);
  batch.answer(transfer(5, 'issuance', 'table:t'));
  expect(batch.pay(payment).ok).toBe(true);
  expect(batch.unpaid.size).toBe(0);
});

test('a top-up counts held chips and those elsewhere, and is asked again if a transfer has overtaken its count', () => {
  const lastPositions = new Map([['player:ann', 7]]);
  const { batch, balances } = batchWith({ 'player:ann': 30, 'held:ann': 5 }, { head: 7, lastPositions });
  const topUp = (chips: number, lastPosition: number) =>
    batch.answer({
      type: 'top_up',
      id: 'once',
      playerId: 'ann',
      ceiling: 100,
      elsewhere: { chips, lastPosition },
    });
  batch.answer(transfer(20, 'player:ann', 'table:t'));
  expect(topUp(0, 7)).toMatchObject({ refusal: { code: 'UNAVAILABLE' } });
  expect([topUp(20, 8).ok, topUp(0, 9).ok]).toEqual([true, true]);
  expect(balances.get('player:ann')).toBe(75);
});

test('the stored digest of an instruction does not change between releases', () => {
  // The first 16 bytes of the SHA-256 of ["transfer",null,"test","test",[["issuance",-5],["player:ann",5]]].
  expect(digestOf(transfer(5, 'issuance', 'player:ann'))).toBe('097d52d60b25fa87fa8cb75a08e7b870');
});

test('any instructions, repeated in any way, keep the chips, their first answers and the holds', () => {
  const id = fc.integer({ min: 1, max: 12 }).map(String);
  const chips = fc.integer({ min: 1, max: 60 });
  const instruction = fc.oneof<fc.Arbitrary<Instruction>[]>(
    fc.tuple(id, chips).map(([id, amount]) => transfer(amount, 'player:ann', 'table:t', id)),
    fc.tuple(id, chips).map(([id, ceiling]) => ({
      type: 'top_up',
      id,
      playerId: 'ann',
      ceiling,
      elsewhere: { chips: 0, lastPosition: 0 },
    })),
    fc.tuple(id, chips).map(([id, amount]) => ({ type: 'hold', id, stake: stake(amount) })),
    fc.tuple(id, id, fc.nat(90)).map(([id, holdId, returned]) => ({ type: 'settle', id, holdId, returned })),
    fc.tuple(id, id).map(([id, holdId]) => ({ type: 'void', id, holdId })),
  );
  fc.assert(
    fc.property(fc.array(instruction, { maxLength: 30, size: 'max' }), (instructions) => {
      const { batch, balances } = batchWith({ issuance: -100, 'player:ann': 100 });
      const first: Answer[] = instructions.map((each) => batch.answer(each));
      const posted = batch.transfers.length;
      expect(instructions.map((each) => batch.answer(each))).toEqual(first);
      expect(batch.transfers).toHaveLength(posted);

      expect([...balances.values()].reduce((sum, balance) => sum + balance)).toBe(0);
      expect(balances.get('player:ann')).toBeGreaterThanOrEqual(0);
      const open = [...batch.holds.values()].filter((hold) => !hold.outcome);
      expect(balances.get('held:ann') ?? 0).toBe(open.reduce((sum, hold) => sum + hold.stake!.amount, 0));
    }),
  );
});
