import { Purchase } from '@cardroom/contracts/seating';
import { tournamentDecider } from '../decider.js';
import { creation, named, type Terms, TestTournament } from '../testing/test-tournament.js';

const { REBUY, ADD_ON } = Purchase;
const levels = [100, 200, 0, 400, 800].map((bigBlind) => ({
  seconds: 60,
  bigBlind,
  isBreak: bigBlind === 0,
}));
const rebuy = { cost: 50, chips: 1000, max: 2, throughLevel: 2 };
const addOn = { cost: 30, chips: 2000 };
const progressive = { amount: 100, progressive: true };

const night = (terms: Terms = {}, players = ['A', 'B', 'C', 'D']) =>
  new TestTournament({ buyIn: 100, startingStack: 1000, levels, ...terms })
    .addTables([10])
    .enter(...players)
    .send('drawSeats');
const buy = (event: TestTournament, playerId: string, purchase: Purchase, chipCount?: number) =>
  event.refusal('buy', { playerId, purchase, chipCount });
const each = (event: TestTournament, field: 'bountiesWon' | 'bounty' | 'place' | 'prize' | 'knockouts') =>
  Object.fromEntries(event.standings.map((standing) => [standing.id, standing[field]]));

describe('rebuys and add-ons', () => {
  test('a rebuy is for the starting stack or less, up to the limit, and goes whole to the pool', () => {
    const event = night({ rebuy, fee: 10 });
    expect(buy(event, 'A', REBUY)).toBeUndefined();
    expect(buy(event, 'A', REBUY)).toBe('STACK_TOO_LARGE');
    expect(buy(event, 'A', REBUY, 1001)).toBe('STACK_TOO_LARGE');
    expect(buy(event, 'A', REBUY, 300)).toBeUndefined();
    expect(buy(event, 'A', REBUY, 0)).toBe('NO_REBUYS_LEFT');
    expect(event.standing('A')).toMatchObject({ chipCount: 1300, rebuys: 2, paid: 210, mayRebuy: false });
    expect(event.view).toMatchObject({ prizePool: 500, totalChips: 6000, rebuys: 2, entries: 4 });
  });

  test('rebuys end with their level, and the add-on is taken once, in the break after it', () => {
    const event = night({ rebuy, addOn }).send('start');
    const answers = () => [buy(event, 'A', REBUY, 1), buy(event, 'B', ADD_ON)];
    expect(event.wait(119_999) && answers()).toEqual([undefined, 'ADD_ON_CLOSED']);
    expect(event.wait(1) && answers()).toEqual(['REBUYS_CLOSED', undefined]);
    expect(answers()).toEqual(['REBUYS_CLOSED', 'ADD_ON_TAKEN']);
    expect(buy(event.wait(60_000), 'C', ADD_ON)).toBe('ADD_ON_CLOSED');
    expect(buy(event.send('setClock', { levelIndex: 2 }), 'C', ADD_ON)).toBeUndefined();
    expect(event.view.prizePool).toBe(400 + 50 + 60);
  });

  test('there is no bubble while either is open', () => {
    const event = night({ rebuy, addOn }).send('start').wait(179_999);
    expect(event.refusal('setHandForHand', { enabled: true })).toBe('REBUYS_OPEN');
    expect(event.view.mayHaveBubble).toBe(false);
    expect(event.wait(1).view.mayHaveBubble).toBe(true);
    expect(event.refusal('setHandForHand', { enabled: true })).toBeUndefined();
  });

  test('the standard levels have a break for the add-on, and other levels without one are refused', () => {
    const { view } = new TestTournament({ rebuy, addOn });
    expect([view.addOnLevelIndex, view.levels[2]?.isBreak]).toEqual([2, true]);
    expect(night({ rebuy, addOn }).edit({ levels: levels.filter(({ isBreak }) => !isBreak) })).toBe(
      'INVALID_SETTINGS',
    );
  });

  test('a rebuy after a bust gives back the seat and the bounty, and taking it back restores the bust', () => {
    const event = night({ rebuy, bounty: progressive });
    const { seat } = event.standing('A');
    const before = event.bust('A', undefined, ['B']).bust('C', undefined, ['B']).standings;
    buy(event, 'A', REBUY);
    expect(event.standing('A')).toMatchObject({ seat, chipCount: 1000, place: null, bounty: 100 });
    expect(event.standing('B')).toMatchObject({ bountiesWon: 50, knockouts: 1 });
    expect(event.send('undoPurchase', { playerId: 'A', purchase: REBUY }).standings).toEqual(before);
  });

  test('an entry, a re-entry, a rebuy and an add-on can each be taken back, and only once', () => {
    const event = night({ rebuy, addOn, bounty: progressive })
      .send('start')
      .bust('A', undefined, ['B'])
      .bust('C');
    const shown = () => [
      event.standings,
      { ...event.view, version: 0, clock: 0, isRebuyOpen: 0, isAddOnOpen: 0 },
    ];
    event.send('setClock', { levelIndex: 1 });
    const before = shown();
    event.send('reEnter', { playerId: 'A' }).send('undoReEntry', { playerId: 'A' });
    buy(event, 'B', REBUY);
    buy(event.enter('E'), 'E', REBUY);
    buy(event.send('setClock', { levelIndex: 2 }), 'B', ADD_ON);
    for (const purchase of [REBUY, ADD_ON]) {
      event.send('undoPurchase', { playerId: 'B', purchase });
      expect(event.refusal('undoPurchase', { playerId: 'B', purchase })).toBe('NOTHING_TO_UNDO');
    }
    event.send('withdraw', { playerId: 'E' }).send('setClock', { levelIndex: 1 });
    expect(event.refusal('undoReEntry', { playerId: 'A' })).toBe('NOTHING_TO_UNDO');
    expect(shown()).toEqual(before);
  });
});

test('a return to the field is taken back only after all that followed it', () => {
  const event = night({ rebuy }).bust('A').send('reEnter', { playerId: 'A' });
  buy(event, 'A', REBUY);
  expect(event.refusal('undoReEntry', { playerId: 'A' })).toBe('HAS_PLAYED');
  buy(event.bust('B'), 'B', REBUY);
  expect(event.bust('B').refusal('undoPurchase', { playerId: 'B', purchase: REBUY })).toBe('HAS_PLAYED');
});

test('a re-entry in hand-for-hand that is taken back leaves the player below those who went out later', () => {
  const event = night()
    .send('setHandForHand', { enabled: true })
    .bust('A')
    .send('reEnter', { playerId: 'A' });
  event.send('setHandForHand', { enabled: false }).bust('B').send('undoReEntry', { playerId: 'A' });
  expect(each(event, 'place')).toMatchObject({ A: 4, B: 3 });
});

describe('bounties', () => {
  test('of a progressive bounty half is paid, and the champion collects their own', () => {
    const event = night({ bounty: progressive }, ['A', 'B', 'C']).bust('B', undefined, ['A']).bust('A');
    expect(each(event, 'bountiesWon')).toEqual({ A: 50, B: 0, C: 75 + 175 });
    expect(event.view).toMatchObject({ prizePool: 300, bountyPool: 300 });
  });

  test('a bounty is shared evenly on a tie, and no chip of it is lost', () => {
    const event = night({ bounty: { amount: 101, progressive: false } }).bust('A', undefined, ['B', 'C']);
    expect(each(event, 'bountiesWon')).toEqual({ A: 0, B: 51, C: 50, D: 0 });
    expect(each(event, 'knockouts')).toEqual({ A: 0, B: 1, C: 1, D: 0 });
  });

  test('undoing an early bust corrects every bounty that grew from it', () => {
    const event = night({ bounty: progressive }).bust('B', undefined, ['A']).bust('A', undefined, ['C']);
    event.send('undoBust', { playerId: 'B' });
    expect(each(event, 'bountiesWon')).toEqual({ A: 0, B: 0, C: 50, D: 0 });
    expect(each(event, 'bounty')).toEqual({ A: 0, B: 100, C: 150, D: 100 });
  });

  test('a bounty is claimed once, by someone who was in, and one that nobody claims goes to the champion', () => {
    const event = night({ bounty: progressive }).bust('A').bust('B');
    const claim = (playerId: string, ...by: string[]) => event.refusal('claimKnockout', { playerId, by });
    expect([
      claim('B', 'A'),
      claim('B', 'B'),
      claim('B', 'C', 'C'),
      claim('B', 'Z'),
      claim('C', 'D'),
    ]).toEqual(['PLAYER_OUT', 'INVALID_INPUT', 'INVALID_INPUT', 'PLAYER_NOT_FOUND', 'PLAYER_NOT_OUT']);
    expect([claim('A', 'B'), claim('A', 'C')]).toEqual([undefined, 'BOUNTY_CLAIMED']);
    expect(event.refusal('bustPlayers', { busts: [{ playerId: 'A', by: ['C'] }] })).toBe('PLAYER_OUT');
    expect(each(event.bust('C'), 'bountiesWon')).toEqual({ A: 0, B: 50, C: 0, D: 350 });
    expect(each(event.send('undoKnockout', { playerId: 'A' }), 'bountiesWon')).toEqual({
      A: 0,
      B: 0,
      C: 0,
      D: 400,
    });
  });
});

test('a knockout that is taken back leaves its winner with none', () => {
  const event = night({ bounty: progressive })
    .bust('A', undefined, ['B'])
    .send('undoKnockout', { playerId: 'A' });
  expect(event.standing('B')).toMatchObject({ bounty: 100, bountiesWon: 0, knockouts: 0 });
});

describe('deals', () => {
  const isDirector = true;
  function threeLeft(terms: Terms = {}) {
    const event = night({ payouts: [50, 30, 20], ...terms }, named(10)).send('start');
    for (const id of named(10).slice(3)) event.bust(id, undefined, ['p1']);
    for (const [at, chipCount] of [2000, 5000, 3000].entries())
      event.send('changePlayer', { playerId: `p${at + 1}`, chipCount });
    return event;
  }
  const typed = (...amounts: number[]) => amounts.map((amount, at) => ({ playerId: `p${at + 1}`, amount }));

  test('a deal for everything ends the event, placed by chips, and can be taken back', () => {
    const event = threeLeft({ bounty: { amount: 10, progressive: false } });
    const before = event.standings;
    expect(event.send('openTalks', { isDirector }).view.clock.status).toBe('paused');
    event.send('proposeDeal', { isDirector, method: 'icm', shares: [], forWinner: 0 });
    expect(event.standings.slice(0, 3)).toMatchObject([
      { id: 'p2', place: 1, prize: 384, bountiesWon: 10 },
      { id: 'p3', place: 2, prize: 327, bountiesWon: 10 },
      { id: 'p1', place: 3, prize: 289, bountiesWon: 80 },
    ]);
    expect(event.refusal('undoBust', { playerId: 'p1' })).toBe('DEAL_MADE');
    expect(event.send('endTalks', { isDirector }).standings).toEqual(before);
    expect(event.view).toMatchObject({ status: 'running', deal: null, clock: { status: 'running' } });
  });

  test('what is left for the winner is played for, and nothing may change the pool meanwhile', () => {
    const event = threeLeft({ rebuy });
    event.send('proposeDeal', { isDirector, shares: typed(300, 300, 300), forWinner: 100 });
    expect([
      buy(event, 'p4', REBUY),
      event.refusal('undoBust', { playerId: 'p4' }),
      event.edit({ payouts: [100] }),
      event.refusal('reEnter', { playerId: 'p4' }),
    ]).toEqual(['DEAL_MADE', 'DEAL_MADE', 'DEAL_MADE', 'REGISTRATION_CLOSED']);
    expect(each(event.bust('p2').bust('p3'), 'prize')).toMatchObject({ p1: 400, p2: 300, p3: 300, p4: 0 });
  });

  test.each([
    ['DEAL_DOES_NOT_ADD_UP', { shares: typed(300, 300, 399) }],
    ['DEAL_DOES_NOT_ADD_UP', { shares: typed(300, 300, 400), forWinner: 1 }],
    ['INVALID_INPUT', { shares: typed(500, 500) }],
    ['INVALID_INPUT', { shares: typed(300, 300, 400, 0) }],
    ['INVALID_INPUT', { shares: typed(300, 300, 400), method: 'icm' }],
    ['INVALID_INPUT', { method: 'icm', forWinner: 201 }],
    ['FORBIDDEN', { method: 'icm', isDirector: false }],
  ])('%s for %j, which changes nothing', (code, proposal) => {
    const event = threeLeft();
    const { state } = event;
    expect(event.refusal('proposeDeal', { isDirector, shares: [], forWinner: 0, ...proposal })).toBe(code);
    expect(event.state).toBe(state);
  });

  test('with no counts, typed shares place the players, and equal ones name no champion', () => {
    const event = night({}, named(3));
    const propose = (proposal: object) =>
      event.refusal('proposeDeal', { isDirector, shares: [], forWinner: 0, ...proposal });
    expect([propose({ method: 'icm' }), propose({ shares: typed(100, 100, 100) })]).toEqual([
      'STACKS_NEEDED',
      'STACKS_NEEDED',
    ]);
    propose({ shares: typed(50, 150, 100) });
    expect(each(event, 'place')).toEqual({ p1: 3, p2: 1, p3: 2 });
  });

  test('there is no deal before the final table', () => {
    expect(TestTournament.seated([2, 2], { buyIn: 10 }).refusal('openTalks', { isDirector })).toBe(
      'NOT_FINAL_TABLE',
    );
  });
});

test('a guarantee is the least pool, and a cancelled event shows none', () => {
  const event = night({ guarantee: 1000 });
  expect(event.view).toMatchObject({ prizePool: 1000, overlay: 600, topPrizes: [650, 350] });
  event.edit({ guarantee: 300 });
  expect(event.view).toMatchObject({ prizePool: 400, overlay: 0 });
  expect(event.send('cancel').view).toMatchObject({ prizePool: 0, topPrizes: [], cancelReason: 'director' });
});

test('a member is linked to one entrant, and links and the season can be put right after the end', () => {
  const event = night({}, ['A', 'B']).send('changePlayer', { playerId: 'A', accountId: 'member' }).bust('A');
  expect(event.refusal('changePlayer', { playerId: 'B', accountId: 'member' })).toBe('ALREADY_REGISTERED');
  event
    .send('changePlayer', { playerId: 'A', accountId: '' })
    .send('changePlayer', { playerId: 'B', accountId: 'member' });
  expect(event.standings.map(({ accountId }) => accountId)).toEqual(['member', null]);
  expect([event.edit({ seasonId: 'winter' }), event.edit({ name: 'Other' })]).toEqual([
    undefined,
    'TOURNAMENT_OVER',
  ]);
});

test.each<[string, Terms]>([
  ['isPrivate', { mode: 'live' }],
  ['fee', { fee: 1 }],
  ['guarantee', { guarantee: 1 }],
  ['seasonId', { seasonId: 'winter' }],
  ['fillsWithBots', { format: 'sit_and_go', fillsWithBots: true }],
])('a private event is refused for its %s', (field, terms) => {
  const command = creation({ mode: 'online', isPrivate: true, ...terms });
  const moment = { commandId: 'any', version: 1, nowMs: 0, random: () => 0 };
  expect(tournamentDecider.decide(null, { command }, moment)).toMatchObject({
    refusal: { code: 'INVALID_SETTINGS', field },
  });
});
