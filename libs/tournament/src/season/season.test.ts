import type { PointsRule } from '@cardroom/contracts/api';
import { TestTournament } from '../testing/test-tournament.js';
import { leagueOf } from './league.js';
import { pointsFor, whyNotPointsRule } from './points.js';
import { type Scorecard, scorecardOf } from './scorecard.js';

const LINEAR: PointsRule = { formula: 'linear' };
const TABLES: PointsRule = {
  formula: 'table',
  tables: [
    { playersMin: 10, points: [20, 12, 8, 4] },
    { playersMin: 4, points: [10, 5] },
  ],
};

/** A live event that the first of these wins, and the last leaves first. `Name@id` is linked to an account. */
function night(day: number, ...finishers: string[]): Scorecard {
  const event = new TestTournament({ startsAt: day });
  const players = finishers.map((each, at) => {
    const [name = '', accountId] = each.split('@');
    return { id: `p${at}`, name, accountId };
  });
  event.send('enterPlayers', { players });
  for (const { id } of players.slice(1).reverse()) event.bust(id);
  return scorecardOf(event.state);
}

function table(rule: PointsRule, ...nights: Scorecard[]): string[] {
  return leagueOf(rule, nights).map(
    ({ standing: { rank, isTied, name, points } }) => `${isTied ? '=' : ''}${rank} ${name} ${points}`,
  );
}

test.each<[PointsRule, number, number[]]>([
  [LINEAR, 4, [4, 3, 2, 1]],
  [{ formula: 'percent' }, 3, [100, 66.67, 33.33]],
  [{ formula: 'square_root' }, 4, [20, 14.14, 11.55, 10]],
  [TABLES, 3, [10, 5, 0]],
  [TABLES, 9, [10, 5, 0]],
  [TABLES, 10, [20, 12, 8, 4, 0]],
  [{ ...TABLES, perEvent: 0.5 }, 4, [10.5, 5.5, 0.5]],
])('%j gives a field of %i these points', (rule, players, points) => {
  const given = points.map((_, at) => pointsFor(rule, players, { place: at + 1, sharedBy: 1, knockouts: 0 }));
  expect(given).toEqual(points);
});

test.each<PointsRule>([
  { formula: 'table' },
  { ...TABLES, formula: 'linear' },
  { formula: 'table', tables: [{ playersMin: 2, points: [5, 6] }] },
  { formula: 'table', tables: [2, 2].map((playersMin) => ({ playersMin, points: [1] })) },
])('%j is refused', (rule) => {
  expect(whyNotPointsRule(rule)?.refusal.field).toBe('points.tables');
});

test("those who tie share their places' points, and each knockout adds its own", () => {
  const event = TestTournament.seated([4]);
  const busts = ['1.3', '1.4'].map((playerId) => ({ playerId, startingStack: 100, by: ['1.1'] }));
  event.send('bustPlayers', { busts });
  const rule = { ...LINEAR, perKnockout: 0.25 };
  expect(table(rule, scorecardOf(event.state))).toEqual(['=1 1.3 1.5', '=1 1.4 1.5']);
  // The last knockout can only be the winner's.
  event.bust('1.1');
  expect(table(rule, scorecardOf(event.state))).toEqual([
    '1 1.2 4.25',
    '2 1.1 3.5',
    '=3 1.3 1.5',
    '=3 1.4 1.5',
  ]);
});

test('an undone bust takes its result back, and a cancelled event has none', () => {
  const event = TestTournament.seated([3]).bust('1.1').bust('1.2').send('undoBust', { playerId: '1.2' });
  expect(scorecardOf(event.state)).toMatchObject({ event: { isFinal: false }, finishers: [{ name: '1.1' }] });
  expect(scorecardOf(event.send('cancel').state).finishers).toEqual([]);
});

test('one name is one person whatever its case, unless it is linked to a member', () => {
  const nights = [night(1, 'Ann', 'Bo@b', 'Cy'), night(2, 'ANN ', 'Robert@b', 'Bo')];
  expect(table(LINEAR, ...nights)).toEqual(['1 ANN  6', '2 Robert 4', '=3 Bo 1', '=3 Cy 1']);
});

test('two entrants of one name in one event are two people', () => {
  expect(table(LINEAR, night(1, 'Jo', 'Al', 'jo'))).toEqual(['1 Jo 3', '2 Al 2', '3 jo 1']);
});

test("a regular is not given a namesake's better place, and the other nights add up", () => {
  const nights = [night(1, 'Al', 'Jo'), night(2, 'JO', 'Al', 'jo'), night(3, 'Al', 'Jo')];
  expect(table(LINEAR, ...nights)).toEqual(['1 Al 6', '2 JO 3', '3 Jo 2', '4 jo 1']);
});

test('only the best results count, and of two equal ones the later is dropped', () => {
  const nights = [night(1, 'Al', 'Bo'), night(2, 'Bo', 'Al', 'Cy'), night(3, 'Al', 'Cy', 'Bo')];
  const [al] = leagueOf({ ...LINEAR, bestResults: 2 }, nights);
  expect(al!.standing).toMatchObject({ name: 'Al', points: 5, results: 3, wins: 2, bestPlace: 1 });
  expect(al!.results.map(({ at, points, isDropped }) => [at, points, isDropped])).toEqual([
    [3, 3, false],
    [2, 2, true],
    [1, 2, false],
  ]);
});
