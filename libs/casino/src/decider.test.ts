import { CHIPS_MAX } from '@cardroom/contracts/api';
import { CONFIG_FILE } from '@cardroom/contracts/casino';
import { Sitting } from '../../../tests/support/casino-sitting.js';
import { coinToss } from '../../../tests/support/coin-toss.js';
import { bookAfter } from './stake-book.js';
import { everyStake, pendingFor, settle } from './index.js';
import { STAKES_EACH_MAX } from './staking.js';

/** The coin falls heads. */
function opened(limits: object = {}, game = coinToss) {
  const sitting = new Sitting(game);
  sitting.random = () => 1;
  sitting.open(limits);
  const bet = (amounts: number[], commandId?: string) =>
    sitting.play('ann', { type: 'bet', side: 'heads', amounts }, commandId);
  return { sitting, bet };
}

test('a new game gets holds, settlement and payment from the seam', () => {
  const { sitting, bet } = opened();
  expect(bet([10])).toEqual(['stakeRequested']);
  expect(sitting.pay()).toEqual([]);
  expect(sitting.hold()).toEqual(['stakeHeld']);
  expect(sitting.wake()).toEqual(['tossed', 'stakeSettled', 'closed']);
  expect(pendingFor(sitting.table.stakes, 'ann')).toEqual([{ stakeId: '2-0', kind: 'return', amount: 20 }]);
  expect(sitting.pay()).toEqual(['stakesPaid']);
  expect(everyStake(sitting.table.stakes)).toEqual([]);
  expect(sitting.table.stakes).toMatchObject({ live: 0, owed: 0, requests: [] });
});

test('a game that says nothing of maintenance takes no stake during it, and still finishes', () => {
  const { sitting, bet } = opened();
  sitting.maintenance = true;
  expect(bet([10])).toBe('MAINTENANCE');
  expect(sitting.play('ann', { type: 'toss' })).toContain('tossed');
});

test.each([
  [{ type: 'flip' }, 'move.type'],
  [{ type: 'bet', side: 'edge', amounts: [1] }, 'move.side'],
  [{ type: 'bet', side: 'heads', amounts: [1, 0.5] }, 'move.amounts.1'],
  [{ type: 'toss', twice: true }, 'move.twice'],
])('the move %j is refused for %s', (move, field) => {
  const value = { game: 'coin', playerId: 'ann', json: JSON.stringify(move) };
  const refusal = { code: 'INVALID_INPUT', field };
  expect(opened().sitting.decide({ $case: 'move', value })).toMatchObject({ refusal });
});

test("a player's own game does not exist for anyone else, though the game never asks whose move it is", () => {
  const sitting = new Sitting(coinToss);
  sitting.open({}, 'ann');
  expect(sitting.play('bob', { type: 'toss' })).toBe('GAME_NOT_FOUND');
});

const LIMITS = { minBet: 5, maxBet: 100, maxTotal: 150, maxReturn: 180 };
const NONE = { maxBet: CHIPS_MAX, maxTotal: CHIPS_MAX, maxReturn: CHIPS_MAX };

test.each<[object, number[], string | undefined]>([
  [LIMITS, [4], 'BET_TOO_SMALL'],
  [LIMITS, [5], undefined],
  [LIMITS, [10, 101], 'BET_TOO_LARGE'],
  [LIMITS, [90], undefined],
  [LIMITS, [91], 'RETURN_TOO_LARGE'],
  [LIMITS, [90, 60], undefined],
  [LIMITS, [90, 61], 'TOTAL_TOO_LARGE'],
  [NONE, [CHIPS_MAX / 2], undefined],
  [NONE, [CHIPS_MAX / 2 + 1], 'RETURN_OVERFLOW'],
  [{}, Array(STAKES_EACH_MAX + 1).fill(1), 'TOO_MANY_BETS'],
])('limits %j, case %#', (limits, amounts, code) => {
  expect(opened(limits).bet(amounts)).toEqual(code ?? amounts.map(() => 'stakeRequested'));
});

test('stakes that still wait for the wallet count towards the total', () => {
  const { bet } = opened(LIMITS);
  bet([90]);
  expect(bet([61])).toBe('TOTAL_TOO_LARGE');
});

test("the wallet's no refuses all of a command's stakes", () => {
  const { sitting, bet } = opened();
  bet([10, 20]);
  expect(sitting.hold({ code: 'INSUFFICIENT_FUNDS', message: '' })).toEqual(['stakeRefused', 'stakeRefused']);
  expect(sitting.table.stakes).toMatchObject({ live: 0, owed: 0, requests: [] });
});

test('a yes that comes after the stake was withdrawn changes nothing', () => {
  const { sitting, bet } = opened();
  bet([10]);
  expect(sitting.wake()).toEqual(['stakeRefused', 'tossed', 'closed']);
  expect(sitting.tell({ $case: 'noteHolds', value: { version: 2 } })).toEqual([]);
});

test('a bet sent again is not staked again, though the host has forgotten it', () => {
  const { bet } = opened();
  expect([bet([10], 'once'), bet([10], 'once')]).toEqual([['stakeRequested'], []]);
});

test('a stake cannot be resolved twice, or before it is held', () => {
  const { sitting, bet } = opened();
  const resolve = () => {
    const { stakes } = sitting.table;
    return bookAfter(stakes, settle(everyStake(stakes)[0]!, 20), { version: 9, index: 0 });
  };
  bet([10]);
  expect(resolve).toThrow('should be placed, and is waiting');
  sitting.hold();
  sitting.wake();
  expect(resolve).toThrow('should be placed, and is owed');
});

test('a game that would close with a stake unresolved is stopped', () => {
  const { sitting, bet } = opened({}, { ...coinToss, interrupt: () => [] });
  bet([10]);
  expect(() => sitting.close()).toThrow('neither settled nor refunded');
});

test('a table that left the file comes back with it, and one that an admin closed does not', () => {
  const sitting = new Sitting(coinToss);
  expect(sitting.open({ maxBet: 0 }, CONFIG_FILE)).toBe('INVALID_SETTINGS');
  sitting.open({}, CONFIG_FILE);
  expect([sitting.open(), sitting.configure({ minBet: 2 })]).toEqual(['ID_TAKEN', 'SET_BY_FILE']);
  expect(sitting.configure({}, CONFIG_FILE)).toEqual([]);
  sitting.close(CONFIG_FILE);
  expect(sitting.open({}, CONFIG_FILE)).toContain('opened');
  sitting.close('admin');
  expect(sitting.open({}, CONFIG_FILE)).toEqual([]);
});
