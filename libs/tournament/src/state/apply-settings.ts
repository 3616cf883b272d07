import type { EventPlace } from '@cardroom/contracts';
import type { Actor, Settings } from '@cardroom/contracts/seating';
import { keyOf } from '../levels.js';
import type { Changeable, TournamentDraft } from './tournament.js';

const CHANGEABLE: readonly Changeable[] = [
  'name',
  'startsAt',
  'levels',
  'payouts',
  'autoBalance',
  'guarantee',
  'seasonId',
];

export function changesBetween(before: Settings, after: Settings): Changeable[] {
  const textOf = (settings: Settings, field: Changeable): string =>
    String(field === 'levels' ? settings.levels.map(keyOf) : settings[field]);
  return CHANGEABLE.filter((field) => textOf(before, field) !== textOf(after, field));
}

export function applySettings(
  draft: TournamentDraft,
  settings: Settings,
  by: Actor | undefined,
  { version }: EventPlace,
): void {
  const changes = changesBetween(draft.settings, settings);
  // A new starting time takes the place of a postponed one.
  if (changes.includes('startsAt')) draft.clock = { ...draft.clock, halt: null };
  if (changes.includes('levels') && by) draft.lastLevelsEdit = { by, before: draft.settings.levels };
  for (const field of changes) draft.changedAt = { ...draft.changedAt, [field]: version };
  draft.settings = settings;
}
