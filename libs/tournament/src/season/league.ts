import type { PointsRule, SeasonResult, SeasonStanding } from '@cardroom/contracts/api';
import { hundredthsOf, pointsFor } from './points.js';
import type { Finisher, Scorecard } from './scorecard.js';

const NAMES = new Intl.Collator('en', { numeric: true });

export interface LeagueRow {
  readonly personKey: string;
  readonly standing: Omit<SeasonStanding, 'playerId'>;
  /** Latest first. */
  readonly results: readonly SeasonResult[];
}

interface Person {
  /** The person's name and account in their latest event. */
  readonly latest: Finisher;
  readonly results: SeasonResult[];
}

function peopleIn(rule: PointsRule, scorecards: readonly Scorecard[]): Person[] {
  const people = new Map<string, Person>();
  const latestFirst = scorecards.toSorted(
    ({ event: a }, { event: b }) => b.at - a.at || a.tournamentId.localeCompare(b.tournamentId),
  );
  for (const { event, finishers } of latestFirst)
    for (const finisher of finishers) {
      const { personKey, place, sharedBy, knockouts } = finisher;
      const person = people.get(personKey) ?? { latest: finisher, results: [] };
      const points = pointsFor(rule, event.players, finisher);
      person.results.push({ ...event, place, isTied: sharedBy > 1, knockouts, points, isDropped: false });
      people.set(personKey, person);
    }
  return [...people.values()];
}

/** Of equal results the later is dropped, so that a result is only ever pushed out by a better one. */
function withDropped(results: readonly SeasonResult[], bestResults = Infinity): SeasonResult[] {
  const bestFirst = results.toReversed().sort((a, b) => b.points - a.points);
  const dropped = new Set(bestFirst.slice(bestResults));
  return results.map((result) => (dropped.has(result) ? { ...result, isDropped: true } : result));
}

function sumOf(results: readonly SeasonResult[], amountOf: (result: SeasonResult) => number): number {
  return results.reduce((sum, result) => sum + amountOf(result), 0);
}

function rowOf({ latest, results: all }: Person, { bestResults }: PointsRule): LeagueRow {
  const results = withDropped(all, bestResults);
  const standing = {
    accountId: latest.accountId,
    name: latest.name,
    rank: 0,
    isTied: false,
    points: sumOf(results, ({ points, isDropped }) => (isDropped ? 0 : hundredthsOf(points))) / 100,
    results: results.length,
    wins: sumOf(results, ({ place }) => Number(place === 1)),
    bestPlace: results.reduce((best, { place }) => Math.min(best, place), Infinity),
    knockouts: sumOf(results, ({ knockouts }) => knockouts),
  };
  return { personKey: latest.personKey, standing, results };
}

/** Everyone with a result, by points. Equal points share a rank, and are listed by wins and then by name. */
export function leagueOf(rule: PointsRule, scorecards: readonly Scorecard[]): LeagueRow[] {
  const rows = peopleIn(rule, scorecards)
    .map((person) => rowOf(person, rule))
    .sort(
      ({ standing: a }, { standing: b }) =>
        b.points - a.points || b.wins - a.wins || NAMES.compare(a.name, b.name),
    );
  let rank = 0;
  return rows.map((row, at) => {
    const isLevelWith = (other: number): boolean => rows[other]?.standing.points === row.standing.points;
    if (!isLevelWith(at - 1)) rank = at + 1;
    return {
      ...row,
      standing: { ...row.standing, rank, isTied: isLevelWith(at - 1) || isLevelWith(at + 1) },
    };
  });
}
