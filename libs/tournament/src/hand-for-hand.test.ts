import { tableId, TestTournament } from './testing/test-tournament.js';

const onTheBubble = (counts: number[], payouts: number[] = []) =>
  TestTournament.seated(counts, { buyIn: payouts.length > 0 ? 100 : 0, payouts })
    .send('start')
    .wait(5000)
    .send('setHandForHand', { enabled: true });

const finishOf = (event: TestTournament, id: string) => {
  const { place, isTied, prize } = event.standing(id);
  return [place, isTied, prize];
};

test('it stops the clock until it ends, and takes no time off', () => {
  const event = onTheBubble([3, 3]).wait(9_000_000);
  expect(event.view).toMatchObject({
    handForHand: true,
    clock: { status: 'paused', remainingMs: 1_195_000 },
  });
  expect(event.refusal('resumeClock')).toBe('HAND_FOR_HAND');
  event.send('setHandForHand', { enabled: false }).wait(1000);
  expect(event.view).toMatchObject({
    handForHand: false,
    round: null,
    clock: { status: 'running', remainingMs: 1_194_000 },
  });
});

test("its end does not undo a director's own pause", () => {
  const event = onTheBubble([3, 3]).send('pauseClock').send('setHandForHand', { enabled: false });
  expect(event.view.clock.status).toBe('paused');
});

test('the next round begins when every table that can deal has played', () => {
  const event = onTheBubble([3, 3, 3, 1, 0]).complete(1).complete(3);
  expect(event.view.round).toEqual({ currentHandNumber: 1, completedTables: 2, totalTables: 3 });
  expect(event.complete(2).view.round).toEqual({ currentHandNumber: 2, completedTables: 0, totalTables: 3 });
});

test('a repeated or late completion is ignored', () => {
  const event = onTheBubble([3, 3]).complete(1);
  expect(event.complete(1).happened).toEqual([]);
  expect(event.complete(2).complete(2, 1).happened).toEqual([]);
  expect(event.refusal('completeHand', { tableId: tableId(1), handNumber: 3 })).toBe('ROUND_NOT_BEGUN');
  expect(event.complete(1).send('setHandForHand', { enabled: false }).complete(2).happened).toEqual([]);
  expect(event.send('setHandForHand', { enabled: true }).view.round).toMatchObject({ completedTables: 0 });
});

test('the last table that is waited for may be broken, or be left with one player', () => {
  expect(
    onTheBubble([3, 3])
      .complete(1)
      .send('breakTable', { tableId: tableId(2) }).view.round,
  ).toMatchObject({
    currentHandNumber: 2,
  });
  expect(onTheBubble([2, 2]).bust('1.1').bust('2.1').view.handForHand).toBe(false);
});

test('it ends after the round in which the bubble bursts, and not before', () => {
  const event = onTheBubble([3, 3], [40, 30, 20, 10]).bust('1.1').complete(1).complete(2);
  expect(event.view.round).toMatchObject({ currentHandNumber: 2 });
  expect(event.bust('2.1').complete(2).view.handForHand).toBe(true);
  expect(event.standing('2.1')).toMatchObject({ status: 'finished', place: null });
  expect(event.complete(1).view).toMatchObject({ handForHand: false, clock: { status: 'running' } });
  expect(finishOf(event, '2.1')).toEqual([5, false, 0]);
});

test('at different tables in one round players tie, and share the prizes whatever their stacks', () => {
  const event = onTheBubble([3, 2], [40, 30, 19, 11]).bust('1.1', 9000).bust('2.1', 10).complete(1);
  expect([finishOf(event, '1.1'), finishOf(event, '2.1')]).toEqual([
    [4, true, 27],
    [4, true, 27],
  ]);
  // The chip that they could not share goes to the highest place.
  expect(finishOf(event.bust('1.2').bust('1.3'), '2.2')).toEqual([1, false, 201]);
});

test('at one table the larger starting stack places higher, and ties with the best of another table', () => {
  const event = onTheBubble([4, 3]).bust('1.1', 500).bust('1.2', 100).bust('2.1', 50).complete(1).complete(2);
  expect(['1.1', '2.1', '1.2'].map((id) => event.standing(id).place)).toEqual([5, 5, 7]);
});

test.each([
  [undefined, undefined],
  [undefined, 900],
  [500, undefined],
])('a second bust at one table is refused until both stacks are known (%s, %s)', (first, second) => {
  const event = onTheBubble([4, 3]).bust('1.1', first);
  const bust = (...busts: [string, number | undefined][]) =>
    event.refusal('bustPlayers', {
      busts: busts.map(([playerId, startingStack]) => ({ playerId, startingStack, by: [] })),
    });
  expect([bust(['1.2', second]), bust(['1.1', undefined]), bust(['2.1', undefined])]).toEqual([
    'STACKS_NEEDED',
    'PLAYER_OUT',
    undefined,
  ]);
  expect(bust(['1.1', 500], ['1.2', 900])).toBeUndefined();
  event.complete(1).complete(2);
  expect(['1.2', '2.1', '1.1'].map((id) => event.standing(id).place)).toEqual([5, 5, 7]);
  expect(bust(['1.1', 1000])).toBe('PLAYER_OUT');
});
