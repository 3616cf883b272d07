import { Limit } from '@cardroom/contracts/table';
import { DEFAULT_MIX } from '@cardroom/contracts/variants';
import { tournamentDecider } from './decider.js';
import { templateOf } from './schedule/template.js';
import { OnlineRoom } from './testing/online-room.js';
import { creation, named, type Terms, TestTournament } from './testing/test-tournament.js';

const mixed = (terms: Terms = {}): Terms => ({ mode: 'online', gameType: 'MIXED_GAME', ...terms });
const HORSE = { limits: [], preset: 'HORSE' };

function refusalOf(terms: Terms) {
  const moment = { commandId: 'any', version: 1, nowMs: 0, random: () => 0 };
  const decision = tournamentDecider.decide(null, { command: creation(terms) }, moment);
  return decision.ok ? undefined : decision.refusal;
}

test('a mix with no list is the first seven variants', () => {
  expect(new TestTournament(mixed()).view).toMatchObject({
    variants: DEFAULT_MIX,
    preset: null,
    seatCount: 8,
  });
});

test('a preset is spelled out in the view, and kept by its name in a template', () => {
  const { view, state } = new TestTournament(mixed({ mix: HORSE }));
  expect(view).toMatchObject({
    variants: ['TEXAS_HOLDEM', 'OMAHA_HI_LO', 'RAZZ', 'STUD_7_CARD', 'STUD_HI_LO'],
    limits: Array(5).fill('FIXED_LIMIT'),
    preset: 'HORSE',
  });
  expect(templateOf(state.settings)).toMatchObject({
    preset: 'HORSE',
    variants: undefined,
    limits: undefined,
  });
});

test("each entry's limit reaches the tables, and a template", () => {
  const terms = { variants: ['OMAHA', 'OMAHA'], mix: { limits: ['NO_LIMIT', ''] }, handsPerVariant: 1 };
  const room = new OnlineRoom(mixed(terms)).register(...named(6)).send('start');
  const limitIn = (number: number) =>
    room.playUntil(() => room.dealt(1).hand?.number === number).dealt(1).hand?.stakes.limit;
  expect([limitIn(1), limitIn(2)]).toEqual([Limit.NO_LIMIT, Limit.POT_LIMIT]);
  expect(room.view.limits).toEqual(['NO_LIMIT', 'POT_LIMIT']);
  expect(templateOf(room.state.settings).limits).toEqual(['NO_LIMIT', null]);
});

test.each<[Terms, number]>([
  [{ gameType: 'RAZZ' }, 8],
  [{ gameType: 'FIVE_CARD_DRAW' }, 6],
  [{ gameType: 'DEUCE_SINGLE_DRAW' }, 7],
  [{ gameType: 'BADUGI' }, 8],
  [{ mix: { limits: [], preset: 'EIGHT_GAME' } }, 6],
])('%j seats %i unless told fewer, and no more', (game, seatCount) => {
  expect(new TestTournament(mixed(game)).view.seatCount).toBe(seatCount);
  expect(refusalOf(mixed({ ...game, seatCount: seatCount + 1 }))?.field).toBe('seatCount');
});

test('a live table of triple draw has exactly six seats', () => {
  expect(refusalOf({ gameType: 'DEUCE_TRIPLE_DRAW', seatCount: 7 })?.message).toBe(
    'A table in this tournament has 6 seats.',
  );
});

test.each<[Terms, string]>([
  [{ variants: ['RAZZ', 'BADUGI'], mix: { limits: ['NO_LIMIT'] } }, 'limits'],
  [{ variants: ['RAZZ'], mix: HORSE }, 'preset'],
  [{ gameType: 'RAZZ', mix: { limits: [], dealersChoice: true } }, 'dealersChoice'],
])('%j is refused at %s', (terms, field) => {
  expect(refusalOf(mixed(terms))?.field).toBe(field);
});
