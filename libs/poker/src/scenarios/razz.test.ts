import { awards, dealt, deep, offer, shown } from '../testing/scenario.js';

const gameType = 'RAZZ';

test('the highest door card brings it in, the lowest board opens, and the lowest hand wins', () => {
  const cards = '2c 3c Ac  4d 5d Kd  2h 6h Ks  Ad 7c  4c 8c  5c Qc  9h 9s';
  const table = dealt(deep(3), { gameType, cards });
  expect([table.posted.at(-1), offer(table)]).toEqual(['3 bring_in 10', '1: fold, call 10, bet 20']);
  expect(offer(table.play('bet, call, fold'))).toBe('2: fold, check, bet 20');
  expect(shown(table.callDown())).toEqual(['2: 9-8-7-5-4', '1: 5-4-3-2-A']);
  expect(awards(table)).toEqual(['56: 1=56']);
});

test('of equal door cards the spade brings it in, and of equal boards the lower suit opens', () => {
  const table = dealt(deep(2), { gameType, cards: '2c 3c Ks  2d 3d Kh  4c 4s' });
  expect(table.posted.at(-1)).toBe('1 bring_in 10');
  expect(offer(table.play('call'))).toBe('2: fold, check, bet 20');
});

test('the odd chip goes to the lowest card, and an ace is low', () => {
  const cards = 'Ad 2c 3c  Ac 2d 3d  9h 9s Kd  4c 4d 9c  5c 5d  Kc Qd  Ks Qh';
  const table = dealt(deep(3), { gameType, cards, ante: 1 }).play('call, call');
  table.ask('leave', 3);
  expect(awards(table.callDown())).toEqual(['33: 2=17 1=16']);
});
