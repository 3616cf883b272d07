import { OnlineRoom } from '../testing/online-room.js';
import { named, tableId, type Terms, TestTournament } from '../testing/test-tournament.js';

/** Each table has so many players, once one bust after another has been reported. */
function leftWith(counts: number[], terms: Terms) {
  const seatCount = terms.seatCount ?? 6;
  const event = new TestTournament({ mode: 'online', seatCount, ...terms });
  event.register(...named(counts.length * seatCount)).send('start');
  counts.forEach((count, at) => {
    const { seats, link } = event.table(at + 1);
    const report = {
      ...{
        tournamentId: event.state.id,
        tableId: tableId(at + 1),
        number: 1,
        atMs: 0,
        handNumber: 1,
        round: 0,
      },
      arrived: link.expected.map((id) => event.player(id).handOver!.moveId),
      busts: seats
        .slice(count)
        .map((playerId, stack) => ({ playerId: playerId!, startingStack: stack + 1, by: [] })),
      released: [],
    };
    event.send('hearTable', { report, buttons: [] });
  });
  return event;
}

const stalledIn = ({ balance }: TestTournament) => balance.stalledTables.map(({ tableName }) => tableName);

test('by default an online tournament brings its tables together, and plays to a winner', () => {
  const room = new OnlineRoom({ seatCount: 2, startingStack: 200 }).register(...named(4)).send('start');
  while (room.wait(0).step());
  expect(room.view).toMatchObject({ autoBalance: true, status: 'finished' });
});

describe('without autoBalance', () => {
  const byHand = { autoBalance: false };

  test('one player at each of two tables is not called balanced, and the suggestion brings them together', () => {
    const event = leftWith([1, 1], byHand);
    expect(event.balance).toMatchObject({ isBalanced: false, needsMoves: 1, breakableTableId: tableId(2) });
    expect(stalledIn(event)).toEqual(['Table 1', 'Table 2']);
    const [suggestion] = event.suggest();
    expect(event.suggest()).toEqual([suggestion]);
    event.send('acceptSuggestion', { suggestionId: suggestion!.id });
    expect(event.counts).toEqual([2]);
    expect(event.balance).toMatchObject({ isBalanced: true, stalledTables: [], suggestions: [] });
  });

  test.each([[[1, 1, 1]], [[2, 1]], [[2, 1, 1]], [[6, 1]], [[6, 3]]])(
    'at tables of %j, the suggestions lead to a floor where every table deals',
    (counts) => {
      const room = leftWith(counts, byHand);
      expect(room.balance.isBalanced).toBe(false);
      expect(stalledIn(room)).not.toEqual([]);
      for (let next; (next = room.suggest()[0]);) room.send('acceptSuggestion', { suggestionId: next.id });
      expect(room.balance).toMatchObject({ isBalanced: true, stalledTables: [] });
    },
  );

  test('turning it on ends the stall', () => {
    const event = leftWith([1, 1], byHand);
    event.edit({ autoBalance: true });
    expect([event.counts, event.view.clock.status]).toEqual([[2], 'running']);
  });

  test('the odd player at tables of two is reported, though no move can help', () => {
    const event = leftWith([2, 1], { ...byHand, seatCount: 2 });
    expect([event.balance.isBalanced, stalledIn(event), event.suggest()]).toEqual([true, ['Table 2'], []]);
  });
});
