import type { PointsFormula, PointsRule, Season } from '@cardroom/client';
import { counted } from '../chips/amounts.js';

const POINTS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

export const FORMULA_WORDS: Record<PointsFormula, string> = {
  linear: 'Last place gets 1 point, and each place above it one more.',
  percent: 'The winner gets 100 points whatever the field, and the other places fall evenly from there.',
  square_root: 'A place gets 10 × √(players ÷ place), which favours the top places in large fields.',
  table: 'Places get the points in the season’s own table.',
};

export function seasonPath(id: string): string {
  return `/tournaments/seasons/${id}`;
}

export function pointsWords(points: number): string {
  return POINTS.format(points);
}

export function datesWords({ firstDate, lastDate }: Season): string {
  if (firstDate && lastDate) return DATES.formatRange(new Date(firstDate), new Date(lastDate));
  if (firstDate) return `From ${DATES.format(new Date(firstDate))}`;
  return lastDate ? `Until ${DATES.format(new Date(lastDate))}` : '';
}

/** Sentences, for a player who wonders where their points came from. */
export function ruleWords({
  formula,
  tables = [],
  perEvent,
  perKnockout,
  bestResults,
}: PointsRule): string[] {
  return [
    FORMULA_WORDS[formula],
    ...tables.map(
      ({ playersMin, points }) => `From ${playersMin} players: ${points.map(pointsWords).join(' · ')}`,
    ),
    ...(tables.length > 0 && tables.every(({ playersMin }) => playersMin > 2)
      ? ['A smaller field uses the table for the fewest players.']
      : []),
    ...(perEvent ? [`Taking part adds ${pointsWords(perEvent)}.`] : []),
    ...(perKnockout ? [`Each knockout adds ${pointsWords(perKnockout)}.`] : []),
    'Those who tie share their places’ points.',
    bestResults
      ? `A player’s total is of their best ${counted(bestResults, 'result')}.`
      : 'Every result counts.',
  ];
}
