import { AuditEntry, BalanceStatus, TournamentView } from '@cardroom/contracts/api';
import fc from 'fast-check';
import type { Command } from './commands.js';
import { assertEveryoneAccountedFor } from './testing/census.js';
import { DIRECTOR, named, sum, tableId, TestTournament } from './testing/test-tournament.js';

/** Anything that a director might ask, sensible or not. */
function anyCommand(event: TestTournament): Command {
  const { random, state } = event;
  const pick = <Item>(items: readonly Item[]) => items[random(items.length)]!;
  const anyone = () => pick(state.field.flat(2).filter((entrant) => entrant !== null)).id;
  const [playerId, table, seat] = [
    anyone(),
    tableId(1 + random(state.floor.tables.flat().length)),
    1 + random(10),
  ];
  const suggestionId = `main-s${state.suggestionsMade - random(3)}`;
  return pick<Command>([
    { $case: 'enterPlayers', value: { players: [{ id: `late${event.version}`, name: 'Late' }] } },
    { $case: 'withdraw', value: { playerId } },
    { $case: 'reEnter', value: { playerId } },
    { $case: 'undoBust', value: { playerId } },
    { $case: 'changePlayer', value: { playerId, isLocked: random(4) === 0, chipCount: random(3) } },
    { $case: 'bustPlayers', value: { busts: [{ playerId, by: [] }] } },
    { $case: 'bustPlayers', value: { busts: [{ playerId: pick(event.playing), by: [] }] } },
    { $case: 'bustPlayers', value: { busts: [playerId, anyone()].map((id) => ({ playerId: id, by: [] })) } },
    { $case: 'addTables', value: { tables: [{ name: 'Extra', seatCount: seat }] } },
    { $case: 'changeTable', value: { tableId: table, seatCount: seat } },
    { $case: 'removeTable', value: { tableId: table } },
    { $case: 'breakTable', value: { tableId: table } },
    { $case: 'moveButton', value: { tableId: table } },
    { $case: 'seatPlayer', value: { playerId, tableId: table, seatPosition: seat } },
    { $case: 'swapSeats', value: { player1Id: playerId, player2Id: anyone() } },
    { $case: 'drawSeats', value: {} },
    { $case: 'suggestMoves', value: {} },
    { $case: 'acceptSuggestion', value: { suggestionId } },
    { $case: 'acceptSuggestion', value: { suggestionId, fromSeat: seat, toSeat: 1 + random(10) } },
    { $case: 'cancelSuggestion', value: { suggestionId } },
    { $case: 'setHandForHand', value: { enabled: random(3) > 0 } },
    { $case: 'completeHand', value: { tableId: table } },
    { $case: 'start', value: {} },
  ]);
}

function expectOnlyGoodSuggestions(event: TestTournament): void {
  const moves = event.state.suggestions.map(({ move }) => move!);
  for (const { playerId, fromTable, fromSeat, table, seat } of moves) {
    const [from, to] = [event.table(fromTable), event.table(table)];
    expect([from.seats[fromSeat - 1], to.seats[seat - 1], to.isActive]).toEqual([playerId, null, true]);
    expect(from.count - to.count).toBeGreaterThanOrEqual(2);
    expect(event.player(playerId).isLocked).toBe(false);
  }
  expect(new Set(moves.map(({ playerId }) => playerId)).size).toBe(moves.length);
  expect(new Set(moves.map(({ table, seat }) => `${table}.${seat}`)).size).toBe(moves.length);
}

test('whatever a director does, nobody is lost or seated twice, and the prizes equal the pool', () => {
  const seen = new Set<string>();
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 999 }), (seed, buyIn) => {
    const event = new TestTournament({ buyIn, payouts: seed % 2 ? [] : [31, 23, 19, 13, 7, 7] }, seed);
    event
      .addTables([6, 9, 10, 8])
      .enter(...named(24))
      .send('drawSeats');
    for (let step = 0; step < 150; step++) {
      const [before, asItWas] = [event.state, JSON.stringify(event.state)];
      event.attempt(anyCommand(event));
      expect(JSON.stringify(before) === asItWas).toBe(true);
      assertEveryoneAccountedFor(event.state);
      expectOnlyGoodSuggestions(event);
      if (step % 50 === 0) event.restore();
    }
    TournamentView.parse(event.view);
    BalanceStatus.parse(event.balance);
    if (event.playing.length > 1) event.send('setHandForHand', { enabled: false });
    while (event.playing.length > 1) event.bust(event.playing[0]!);

    const { standings, view } = event;
    expect(view.status).toBe('finished');
    expect(sum(standings.map(({ prize }) => prize))).toBe(view.prizePool);
    for (const { place } of standings)
      expect(place).toBe(1 + standings.filter((other) => other.place! < place!).length);
    for (const entry of event.trail) seen.add(AuditEntry.parse(entry).type);
  });
  fc.assert(property, { seed: 11, numRuns: 15 });
  const wanted = [
    'table_broken',
    'seats_swapped',
    'suggestion_accepted',
    'suggestions_expired',
    'player_re_entered',
  ];
  expect([...seen]).toEqual(
    expect.arrayContaining([...wanted, 'bust_undone', 'hand_completed', 'table_removed']),
  );
});

test('the audit trail says who did what, and what followed by itself', () => {
  const event = TestTournament.seated([8, 6]).button(1, 1).button(2, 1);
  event.send('acceptSuggestion', { suggestionId: event.suggest()[0]!.id }).bust('2.1');
  expect(event.trail.slice(-5)).toMatchObject([
    { by: DIRECTOR, text: 'Suggested moving 1.4 to Table 2, seat 7.' },
    { by: DIRECTOR, type: 'suggestion_accepted', details: { suggestionId: 'main-s1' } },
    {
      by: DIRECTOR,
      text: '1.4 was moved from Table 1, seat 4 to Table 2, seat 7.',
      details: { playerId: '1.4', fromTableId: 'main-1', fromSeat: 4, tableId: 'main-2', seat: 7 },
    },
    { by: DIRECTOR, text: '2.1 went out at Table 2.' },
    { by: null, type: 'players_placed' },
  ]);
});
