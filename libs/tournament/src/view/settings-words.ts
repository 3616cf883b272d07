import { counted } from '@cardroom/contracts';
import type { Level, Settings } from '@cardroom/contracts/seating';
import { formerIndexesOf } from '../level-edits.js';
import { keyOf, levelAt, levelsBegun } from '../levels.js';
import { changesBetween } from '../state/apply-settings.js';
import type { Changeable } from '../state/tournament.js';
import { listed } from './listed.js';

const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });

function termsOfLevel({ seconds, isBreak, smallBlind, bigBlind, ante, bigBlindAnte }: Level): string {
  const length = seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
  if (isBreak) return length;
  const anteWords = bigBlindAnte
    ? ` with a big blind ante${ante ? ` of ${ante}` : ''}`
    : ante
      ? ` with an ante of ${ante}`
      : '';
  return `${smallBlind ?? 0}/${bigBlind ?? 0}${anteWords} for ${length}`;
}

function nameOfLevel(levels: readonly Level[], index: number): string {
  const number = levelsBegun(levels, index);
  if (!levelAt(levels, index).isBreak) return `level ${number}`;
  return number === 0 ? 'the break before level 1' : `the break after level ${number}`;
}

/** Describes each change. A removed level is named by its old number, and any other by its new one. */
function levelChanges(before: readonly Level[], after: readonly Level[]): string[] {
  const formerIndexes = formerIndexesOf(before, after, before.length);
  const removed = before.flatMap((level, at) =>
    formerIndexes.includes(at) ? [] : `${nameOfLevel(before, at)} (${termsOfLevel(level)}) was removed`,
  );
  const others = after.flatMap((level, at) => {
    const was = before[formerIndexes[at] ?? -1];
    if (!was) return `${nameOfLevel(after, at)} (${termsOfLevel(level)}) was added`;
    return keyOf(was) === keyOf(level)
      ? []
      : `${nameOfLevel(after, at)} went from ${termsOfLevel(was)} to ${termsOfLevel(level)}`;
  });
  return [...removed, ...others];
}

function wordsFor(field: Changeable, before: Settings, after: Settings): string {
  const fromTo = (valueOf: (settings: Settings) => string): string =>
    `from ${valueOf(before)} to ${valueOf(after)}.`;
  switch (field) {
    case 'name':
      return `The name went ${fromTo(({ name }) => name)}`;
    case 'startsAt':
      return `The start went ${fromTo(({ startsAt }) => (startsAt === undefined ? 'no set time' : `${TIME.format(startsAt)} UTC`))}`;
    case 'levels':
      return `The levels were changed: ${listed(levelChanges(before.levels, after.levels), String, '; ')}.`;
    case 'payouts':
      return `The payouts went ${fromTo(({ payouts }) => listed(payouts, (share) => `${share}%`) || 'the standard ones')}`;
    case 'autoBalance':
      return `Balancing by itself was turned ${after.autoBalance ? 'on' : 'off'}.`;
    case 'guarantee':
      return `The guarantee went ${fromTo(({ guarantee }) => String(guarantee ?? 'none'))}`;
    case 'seasonId':
      if (after.seasonId === undefined) return 'It was taken out of its season.';
      return before.seasonId === undefined ? 'It was put in a season.' : 'It was moved to another season.';
  }
}

/** What a change of the settings changed, and from what. */
export function settingsWords(before: Settings, after: Settings): string {
  return changesBetween(before, after)
    .map((field) => wordsFor(field, before, after))
    .join(' ');
}
