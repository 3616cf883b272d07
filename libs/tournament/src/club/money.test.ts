import { AuditEntry, Standing, TournamentView } from '@cardroom/contracts/api';
import { Purchase } from '@cardroom/contracts/seating';
import fc from 'fast-check';
import type { Command } from '../commands.js';
import { isOver } from '../state/tournament.js';
import { assertEveryoneAccountedFor } from '../testing/census.js';
import { OnlineRoom } from '../testing/online-room.js';
import { named, sum, TestTournament } from '../testing/test-tournament.js';

const price = fc.integer({ min: 0, max: 999 });
const chips = fc.integer({ min: 1, max: 600 });
const mostly = <Value>(terms: fc.Arbitrary<Value>) => fc.option(terms, { nil: undefined, freq: 5 });

const anyTerms = fc.noBias(
  fc.record({
    buyIn: price,
    fee: price,
    guarantee: fc.option(fc.integer({ min: 1, max: 40_000 }), { nil: undefined, freq: 2 }),
    payouts: fc.constantFrom([], [31, 23, 19, 13, 7, 7]),
    rebuy: mostly(
      fc.record({
        cost: price,
        chips,
        max: fc.constantFrom(1, 3),
        throughLevel: fc.constant(2),
        offerSeconds: fc.constant(1),
      }),
    ),
    addOn: mostly(fc.record({ cost: price, chips })),
    bounty: mostly(fc.record({ amount: fc.integer({ min: 1, max: 999 }), progressive: fc.boolean() })),
  }),
);
const levels = [40, 80, 0, 100, 200].map((bigBlind) => ({ seconds: 2, bigBlind, isBreak: bigBlind === 0 }));

/** A command about money, sensible or not. */
function anyCommand(event: TestTournament, playerId: string): Command {
  const { random, state } = event;
  const pick = <Item>(items: readonly Item[]) => items[random(items.length)]!;
  const purchase = pick([Purchase.REBUY, Purchase.REBUY, Purchase.ADD_ON]);
  const isOwn = state.settings.isOnline;
  const [isDirector, by] = [!isOwn, Array.from({ length: random(3) }, () => pick(event.playing))];
  const proposal = { isDirector, method: pick(['icm', 'chips']), shares: [], forWinner: pick([0, 7]) };
  const buy: Command = { $case: 'buy', value: { playerId, purchase, isOwn, chipCount: 1 + random(500) } };
  const bust: Command = { $case: 'bustPlayers', value: { busts: [{ playerId: pick(event.playing), by }] } };
  const online: Command[] = [
    { $case: 'register', value: { playerId, name: playerId, isBot: false } },
    { $case: 'declineRebuy', value: { playerId } },
    { $case: 'swapSeats', value: { player1Id: playerId, player2Id: pick(event.playing) } },
    { $case: 'openTalks', value: { isDirector } },
    ...Array(3).fill({ $case: 'acceptDeal', value: { proposal: state.proposals } }),
  ];
  const live: Command[] = [
    ...[bust, bust, bust],
    { $case: 'enterPlayers', value: { players: [{ id: playerId, name: playerId }] } },
    { $case: 'withdraw', value: { playerId } },
    { $case: 'reEnter', value: { playerId } },
    { $case: 'undoReEntry', value: { playerId } },
    { $case: 'undoBust', value: { playerId } },
    { $case: 'undoPurchase', value: { playerId, purchase } },
    { $case: 'claimKnockout', value: { playerId, by } },
    { $case: 'undoKnockout', value: { playerId } },
    { $case: 'setClock', value: { levelIndex: random(3) } },
    ...Array(4).fill({ $case: 'endTalks', value: { isDirector } }),
  ];
  const deal: Command[] =
    state.talks?.proposal || (!isOwn && random(4) > 0) ? [] : [{ $case: 'proposeDeal', value: proposal }];
  return pick([buy, buy, buy, ...deal, ...(isOwn ? online : live)]);
}

function expectStandingsToAddUp({ standings, view }: TestTournament): void {
  const total = (field: 'paid' | 'prize' | 'bountiesWon') =>
    sum(standings.map((each) => Standing.parse(each)[field]));
  expect([total('prize'), total('bountiesWon')]).toEqual([view.prizePool, view.bountyPool]);
  expect(total('paid') + view.overlay).toBe(total('prize') + total('bountiesWon') + view.entries * view.fee);
  expect(TournamentView.parse(view).prizePool).toBeGreaterThanOrEqual(view.guarantee);
}

test('live, whatever is recorded and taken back, what was paid in plus overlay equals prizes, bounties and fees', () => {
  const seen = new Set<string>();
  const property = fc.property(fc.nat(), anyTerms, (seed, terms) => {
    const event = new TestTournament({ ...terms, levels, startingStack: 400 }, seed)
      .enter(...named(9))
      .send('start');
    for (let step = 0; step < 150; step++) {
      const [before, asItWas] = [event.state, JSON.stringify(event.state)];
      event.attempt(anyCommand(event, `p${1 + event.random(11)}`));
      expect(JSON.stringify(before) === asItWas).toBe(true);
      assertEveryoneAccountedFor(event.state);
      const held = sum(event.standings.map(({ bounty, bountiesWon }) => bounty + bountiesWon));
      expect(held + (isOver(event.state) ? 0 : event.state.unclaimedBounties)).toBe(event.view.bountyPool);
      if (isOver(event.state)) expectStandingsToAddUp(event.restore());
    }
    while (event.playing.length > 1) event.bust(event.playing[0]!);
    if (isOver(event.state)) expectStandingsToAddUp(event);
    for (const entry of event.trail) seen.add(AuditEntry.parse(entry).type);
  });
  fc.assert(property, { seed: 19, numRuns: 25, endOnFailure: true });
  const wanted =
    'chips_bought purchase_undone re_entry_undone knockout_corrected deal_made deal_undone player_withdrawn';
  expect([...seen]).toEqual(expect.arrayContaining(wanted.split(' ')));
});

/** Each account's change, from the log's payments alone. */
function ledgerOf(
  { log }: OnlineRoom,
  granted: readonly { playerId: string; buyIn: number; fee: number; bounty?: number }[],
) {
  const ledger: Record<string, number> = { pool: 0, fees: 0, house: 0 };
  const move = (amount: number, from: string, to: string) => {
    ledger[from] = (ledger[from] ?? 0) - amount;
    ledger[to] = (ledger[to] ?? 0) + amount;
  };
  for (const { playerId, buyIn, fee, bounty = 0 } of granted) {
    move(buyIn + bounty, playerId, 'pool');
    move(fee, playerId, 'fees');
  }
  for (const { event } of log) {
    if (event?.$case === 'prizePaid' || event?.$case === 'bountyPaid')
      move(event.value.amount, 'pool', event.value.playerId);
    if (event?.$case === 'overlayPaid') move(event.value.amount, 'house', 'pool');
    if (event?.$case !== 'entryRefunded') continue;
    move(event.value.buyIn + (event.value.bounty ?? 0), 'pool', event.value.playerId);
    move(event.value.fee, 'fees', event.value.playerId);
  }
  return ledger;
}

test('online, with real tables and a slow wallet, each wallet ends as the standings say, and no chip is made or lost', () => {
  const seen = new Set<string>();
  const property = fc.property(fc.nat(), anyTerms, (seed, terms) => {
    const shape = {
      levels,
      startingStack: 400,
      seatCount: 2 + (seed % 4),
      lateRegistrationLevels: 1,
      reEntries: 1,
    };
    const gameType = ['TEXAS_HOLDEM', 'OMAHA_HI_LO', 'STUD_7_CARD'][seed % 3];
    const room = new OnlineRoom({ ...terms, ...shape, gameType }, seed).register(...named(8)).send('start');
    const answerOne = () => {
      const [asked, entry] = [room.state.rebuysAsked[0], room.state.openEntries[0]];
      if (asked) room.send('noteStack', { commandId: asked.commandId, stack: room.stackOf(asked.playerId) });
      const refusal = room.random(6) === 0 ? { code: 'INSUFFICIENT_FUNDS', message: 'No.' } : undefined;
      if (entry) room.send('entriesAnswered', { answers: [{ request: entry.place, refusal }] });
    };
    room.playUntil(
      () => isOver(room.state),
      () => {
        const playerId =
          room.random(2) === 0 ? `p${1 + room.random(9)}` : room.playing[room.random(room.playing.length)]!;
        if (room.random(3) === 0) room.by(playerId, anyCommand(room, playerId));
        if (room.random(4) === 0) answerOne();
        if (room.random(100) === 0) assertEveryoneAccountedFor(room.restore().state);
        if (room.random(1500) === 0) room.refusal('cancel');
      },
    );
    room.answer().settle();

    const requests = room.log.flatMap(({ event }) => (event?.$case === 'entryRequested' ? event.value : []));
    const refused = room.log.flatMap(({ event }) =>
      event?.$case === 'entryRefused' ? event.value.commandId : [],
    );
    const ledger = ledgerOf(
      room,
      requests.filter(({ commandId }) => !refused.includes(commandId)),
    );
    const { view, standings } = room;
    for (const { id, prize, bountiesWon, paid } of standings)
      expect(ledger[id] ?? 0).toBe(prize + bountiesWon - paid);
    const fees = view.status === 'finished' ? view.entries * view.fee : 0;
    expect([ledger['pool'], ledger['fees'], ledger['house']! + view.overlay]).toEqual([0, fees, 0]);
    if (view.status === 'finished') expectStandingsToAddUp(room);
    for (const { event } of room.log) seen.add(event!.$case);
    for (const entry of room.trail) AuditEntry.parse(entry);
  });
  fc.assert(property, { seed: 19, numRuns: 25, endOnFailure: true });
  const wanted =
    'chipsBought topUpsAdded ranOutOfChips offerEnded bountyPaid overlayPaid dealMade cancelled entryRefused';
  expect([...seen]).toEqual(expect.arrayContaining(wanted.split(' ')));
});
