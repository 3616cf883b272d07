import { ok, type Outcome, refuse } from '@cardroom/contracts';
import { seatFreedSubjectOf } from '@cardroom/contracts/table-service';
import { walletCalls } from '@cardroom/contracts/wallet';
import type { Bus } from '@cardroom/service-kit';
import { joining, TestTable } from '../../../../libs/poker/src/testing/test-table.js';
import { tableKind } from './table-kind.js';

function kindWhoseWalletSays(answer: Outcome<unknown>) {
  const bus = { call: jest.fn().mockResolvedValue(answer), publish: jest.fn() };
  return { bus, kind: tableKind(bus as unknown as Bus) };
}

/** A table where `p1` has asked for a seat with 400 chips, and the step that asks the wallet for them. */
function buyingIn(answer: Outcome<unknown>) {
  const { bus, kind } = kindWhoseWalletSays(answer);
  const table = new TestTable();
  table.send(joining(1, 400));
  const { place } = table.log.find(({ event }) => event.event?.$case === 'buyInRequested')!;
  const steps = () => kind.openSteps!('oak', table.state);
  const takeStep = async () => table.send((await steps()[0]!.ask()).command!);
  return { bus, table, place, steps, takeStep };
}

describe('a buy-in', () => {
  test('is asked of the wallet under the place of its intent, and a yes seats the player', async () => {
    const { bus, table, place, steps, takeStep } = buyingIn(ok({}));
    await takeStep();
    const cause = { log: 'table', aggregateId: 'oak', ...place };
    expect(bus.call.mock.calls).toEqual([[walletCalls.buyIn, { cause, playerId: 'p1', amount: 400 }]]);
    expect([table.stacks, steps()]).toEqual([[400], []]);
  });

  test("ends with the wallet's definite no", async () => {
    const { table, steps, takeStep } = buyingIn(refuse('INSUFFICIENT_FUNDS', 'Too few chips.'));
    expect(await takeStep()).toContainEqual(expect.objectContaining({ $case: 'buyInRefused' }));
    expect([table.stacks, steps()]).toEqual([[], []]);
  });

  test.each(['UNAVAILABLE', 'OVERLOADED', 'ROOM_HALTED'] as const)(
    'stays open after %s, since the wallet may have paid it',
    async (code) => {
      await expect(buyingIn(refuse(code, 'Not now.')).takeStep()).rejects.toThrow('Not now.');
    },
  );

  test("does not wait behind another player's", () => {
    const { table, steps } = buyingIn(ok({}));
    table.send(joining(2, 400));
    expect(new Set(steps().map(({ key }) => key)).size).toBe(2);
  });
});

test('the waiting list is told when a player leaves, and not when one sits out', () => {
  const { bus, kind } = kindWhoseWalletSays(ok({}));
  const table = new TestTable().seat(400, 400);
  const toldAfter = (command: 'sitOut' | 'leave') => {
    const events = table.ask(command, 1).map((event) => ({ event }));
    kind.onAppended!(events, table.state, 'oak');
    return bus.publish.mock.calls.map(([subject]) => subject);
  };
  expect([toldAfter('sitOut'), toldAfter('leave')]).toEqual([[], [seatFreedSubjectOf('oak')]]);
});
