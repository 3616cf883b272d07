import type { Refused } from '@cardroom/contracts';
import type { PointsRule } from '@cardroom/contracts/api';
import { invalid } from '../levels.js';

/** One player's finish in one event. */
export interface Placing {
  /** The highest of the places that a tie covers. */
  readonly place: number;
  /** How many finished there, with this player. */
  readonly sharedBy: number;
  readonly knockouts: number;
}

export function whyNotPointsRule({ formula, tables }: PointsRule): Refused | undefined {
  const fault = (message: string): Refused => invalid('points.tables', message);
  if (formula !== 'table') return tables && fault('Only the table formula takes tables.');
  if (!tables) return fault('Give a table of the points for each place.');
  if (new Set(tables.map(({ playersMin }) => playersMin)).size < tables.length)
    return fault('Two tables are for the same number of players.');
  return tables.some(({ points }) => points.some((each, at) => each > (points[at - 1] ?? each)))
    ? fault('List the points from first place down: no place may get more than the one above.')
    : undefined;
}

function pointsOfPlace({ formula, tables = [] }: PointsRule, players: number, place: number): number {
  switch (formula) {
    case 'linear':
      return players - place + 1;
    case 'percent':
      return (100 * (players - place + 1)) / players;
    case 'square_root':
      return 10 * Math.sqrt(players / place);
    case 'table': {
      const largestFirst = tables.toSorted((a, b) => b.playersMin - a.playersMin);
      const table = largestFirst.find(({ playersMin }) => playersMin <= players) ?? largestFirst.at(-1);
      return table?.points[place - 1] ?? 0;
    }
  }
}

/** Points are added and compared as whole hundredths, so that equal totals are equal whatever their order. */
export function hundredthsOf(points: number): number {
  return Math.round(points * 100);
}

/** To two decimals. Those who tie share their places' points equally. */
export function pointsFor(
  rule: PointsRule,
  players: number,
  { place, sharedBy, knockouts }: Placing,
): number {
  const { perEvent = 0, perKnockout = 0 } = rule;
  let covered = 0;
  for (let at = place; at < place + sharedBy; at++) covered += pointsOfPlace(rule, players, at);
  return hundredthsOf(covered / sharedBy + perEvent + perKnockout * knockouts) / 100;
}
