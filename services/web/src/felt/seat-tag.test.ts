import { seat, view } from '../testing/views.js';
import { equityWords, seatTag } from './seat-tag.js';

test('a forced bet is named until the player acts or the street ends', () => {
  const poster = seat(1, { forcedBets: ['ante', 'bring_in'] });
  expect(seatTag(view(), poster)?.text).toBe('Bring-in');
  expect(seatTag(view(), { ...poster, lastAction: 'call' })?.text).toBe('Call');
  expect(seatTag(view({ bettingRound: 2 }), poster)).toBeNull();
});

test('a player who will sit out is not shown as away while still in the hand', () => {
  expect(seatTag(view(), seat(1, { sittingOut: true, lastAction: 'bet' }))?.text).toBe('Bet');
  expect(seatTag(view(), seat(1, { sittingOut: true, folded: true }))?.text).toBe('Sitting out');
});

test('a hand mucked at the showdown is not called a fold', () => {
  const shown = [
    { seat: 2, playerId: 'p2', cards: [], high: { name: 'Flush, ace high', cards: [] }, low: null },
  ];
  expect(seatTag(view(), seat(1, { folded: true }))?.text).toBe('Folded');
  expect(seatTag(view({ shown }), seat(1, { folded: true }))).toBeNull();
  expect(seatTag(view({ shown }), seat(2))?.text).toBe('Flush');
});

test('a straddle is named before any other blind that its player posted', () => {
  expect(seatTag(view(), seat(1, { forcedBets: ['ante', 'post', 'straddle'] }))?.text).toBe('Straddle');
});

test('a Badugi hand keeps its ranks', () => {
  const high = { name: 'Three cards, 7-4-A', cards: [] };
  const shown = [{ seat: 1, playerId: 'p1', cards: [], high, low: null }];
  expect(seatTag(view({ shown }), seat(1))?.text).toBe(high.name);
});

test('only a hand that cannot win has no equity, and only one that cannot lose has it all', () => {
  expect([0, 0.001, 0.455, 0.999, 1].map((share) => equityWords(share, true))).toEqual([
    '0%',
    '<1%',
    '46%',
    '>99%',
    '100%',
  ]);
  expect([0, 0.455, 1].map((share) => equityWords(share, false))).toEqual(['<1%', '~46%', '>99%']);
});
