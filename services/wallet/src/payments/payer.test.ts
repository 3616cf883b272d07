import type { TableEvent } from '@cardroom/contracts/table';
import type { Committed } from '@cardroom/event-log';
import { tableGame } from '../games/table.js';
import type { Ledger } from '../ledger/ledger.js';
import { silent } from '../testing/books.js';
import { Payer } from './payer.js';
import type { PaymentsRepository } from './payments-repository.js';

function commitOf(event: TableEvent['event']) {
  return {
    aggregateId: 't',
    events: [{ event: { event }, version: 1, index: 0 }],
  } as unknown as Committed<unknown>;
}

const settled = (rake: number) =>
  commitOf({ $case: 'handSettled', value: { handNumber: 1, atMs: 0, rake, pots: [], stacks: [] } });

function payerOnSpies() {
  const pay = jest.fn().mockResolvedValue([]);
  const position = jest.fn().mockResolvedValue(0);
  const payer = new Payer(
    tableGame,
    { pay } as unknown as Ledger,
    { position } as unknown as PaymentsRepository,
    silent,
  );
  return { payer, pay, position };
}

test('commits without money cost no query, and their position is stored once the log is quiet', async () => {
  const { payer, pay, position } = payerOnSpies();
  for (let to = 1; to <= 100; to++) await payer.apply([settled(0)], { from: to - 1, to });
  expect([pay.mock.calls, position.mock.calls]).toEqual([[], []]);
  await payer.apply([], { from: 100, to: 100 });
  expect(pay.mock.calls).toEqual([[[], { log: 'table', sequence: 100, from: 0 }]]);
});

test('a ledger that can be read but not written is an outage, and no reason to park a commit', async () => {
  const { payer, pay } = payerOnSpies();
  pay.mockRejectedValue(new Error('disk full'));
  await expect(payer.apply([settled(5)], { from: 0, to: 1 })).rejects.toThrow('disk full');
  await expect(payer.apply([], { from: 0, to: 0 })).rejects.toThrow('disk full');
});

test('nothing is paid from a position that the ledger no longer has', async () => {
  const { payer, pay, position } = payerOnSpies();
  position.mockResolvedValueOnce(50).mockResolvedValue(20);
  await payer.position();
  expect(await payer.apply([settled(5)], { from: 50, to: 51 })).toBe('moved');
  expect(pay).not.toHaveBeenCalled();
});
