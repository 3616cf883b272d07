import { ok, type Outcome, refuse } from '@cardroom/contracts';
import { bannedAmong } from '@cardroom/contracts/wallet';
import type { Bus } from '@cardroom/service-kit';
import { TestTable } from '../../../../libs/poker/src/testing/test-table.js';
import { Exclusions } from './exclusions.js';

const NOBODY = ok([]);
const SILENCE = refuse('UNAVAILABLE', 'No answer.');

/** A cash table of three that is about to deal. */
function tableWhere({ banned = NOBODY, onBreak = NOBODY }: Record<string, Outcome<string[]>>) {
  const call = jest.fn(async (asked) => (asked === bannedAmong ? banned : onBreak));
  const { beforeDeal } = new Exclusions({ call } as unknown as Bus);
  const table = new TestTable().seat(400, 400, 400);
  const commands = async () => (await beforeDeal('oak', table.state)).map(({ command }) => command);
  return { call, table, commands, beforeDeal };
}

test('before a deal, a player on a break sits out and a banned one is removed', async () => {
  const { commands } = tableWhere({ onBreak: ok(['p1']), banned: ok(['p3']) });
  const expected = [
    { $case: 'sitOut', value: { playerId: 'p1' } },
    { $case: 'removePlayer', value: { playerId: 'p3' } },
  ];
  // The first commands may be lost, so the same players are asked about again.
  expect([await commands(), await commands()]).toMatchObject([expected, expected]);
});

test('a ban holds while the wallet is silent, and the others are dealt in', async () => {
  const { commands } = tableWhere({ onBreak: SILENCE, banned: ok(['p2']) });
  expect(await commands()).toMatchObject([{ $case: 'removePlayer', value: { playerId: 'p2' } }]);
});

test('a newcomer is asked about, however lately the others were', async () => {
  const { call, table, commands } = tableWhere({});
  await commands();
  table.sit(4, 400);
  await commands();
  expect(call).toHaveBeenCalledWith(bannedAmong, ['p1', 'p2', 'p3', 'p4'], expect.anything());
});

test("nobody is asked at a tournament's table, or in the middle of a hand", async () => {
  const { call, table, commands, beforeDeal } = tableWhere({ banned: ok(['p1']) });
  await beforeDeal('oak', { ...table.state, settings: { ...table.state.settings, isTournament: true } });
  table.deal();
  await commands();
  expect(call).not.toHaveBeenCalled();
});
