import { refuse, type Refused } from '@cardroom/contracts';
import type { Change, Settings } from '@cardroom/contracts/seating';
import { fitClock } from './clock.js';
import { whyNotHost } from './club/host.js';
import { distanceBetween, formerIndexesOf } from './level-edits.js';
import { ALREADY_STARTED } from './lifecycle.js';
import { whyNotAfterDeal, whyOver } from './lookups.js';
import type { Ruling } from './ruling.js';
import { changed } from './settings.js';
import { changesBetween } from './state/apply-settings.js';
import { type Changeable, isOver, type Tournament } from './state/tournament.js';

/**
 * Detects a stale edit that names no version: its levels are closer to those that another director replaced than to the
 * current ones.
 */
function undoesAnothersLevels({ tournament, by }: Ruling, { levels }: Settings): boolean {
  const edit = tournament.lastLevelsEdit;
  if (!edit || edit.by.id === by?.id) return false;
  return distanceBetween(levels, edit.before) < distanceBetween(levels, tournament.settings.levels);
}

function whyStale(
  ruling: Ruling,
  { version }: Change,
  next: Settings,
  changes: readonly Changeable[],
): Refused | undefined {
  const field = changes.find((each) =>
    version === undefined
      ? each === 'levels' && undoesAnothersLevels(ruling, next)
      : (ruling.tournament.changedAt[each] ?? 0) > version,
  );
  if (field === undefined) return undefined;
  const message = `This would undo a newer change of ${field}. Read the tournament again, and send its version with your edit.`;
  return refuse('STALE_EDIT', message, field);
}

function whyNotFormerIndexes({ settings }: Tournament, { levels, former }: Change): Refused | undefined {
  if (!former) return undefined;
  const kept = former.indexes.filter((at) => at >= 0);
  const isSound =
    former.indexes.length === levels.length &&
    new Set(kept).size === kept.length &&
    kept.every((at) => at < settings.levels.length);
  const message = `Give one for each of levels: null, or an index from 0 to ${settings.levels.length - 1} that no other has.`;
  return isSound ? undefined : refuse('INVALID_INPUT', message, 'formerIndexes');
}

function whyFixed(ruling: Ruling, changes: readonly Changeable[]): Refused | undefined {
  const { tournament } = ruling;
  if (isOver(tournament) && changes.some((field) => field !== 'seasonId')) return whyOver(tournament);
  if (!changes.includes('payouts') && !changes.includes('guarantee'))
    return changes.includes('levels') ? whyNotHost(ruling, 'change the levels now') : undefined;
  if (tournament.prizesPaid > 0)
    return refuse('PRIZES_PAID', 'Prizes have been paid, so the payouts and the guarantee are fixed.');
  return whyNotHost(ruling, 'change the prizes now') ?? whyNotAfterDeal(tournament);
}

export function changeSettings(ruling: Ruling, change: Change): Refused | undefined {
  const { tournament, moment } = ruling;
  const { settings, startedAt, clock } = tournament;
  if (startedAt !== null && (change.startsAt ?? settings.startsAt) !== settings.startsAt)
    return ALREADY_STARTED;
  const next = changed(settings, change, moment.nowMs);
  if (!next.ok) return next;
  const changes = changesBetween(settings, next.value);
  if (changes.length === 0) return undefined;
  const refusal =
    whyFixed(ruling, changes) ??
    whyStale(ruling, change, next.value, changes) ??
    whyNotFormerIndexes(tournament, change);
  if (refusal) return refusal;
  // The shares that were proposed would no longer add up.
  if (tournament.talks?.proposal && (changes.includes('payouts') || changes.includes('guarantee')))
    ruling.log({ $case: 'talksEnded', value: {} });
  ruling.log({ $case: 'settingsChanged', value: next.value });
  if (startedAt === null || !changes.includes('levels')) return undefined;
  const formerIndexes =
    change.former?.indexes ?? formerIndexesOf(settings.levels, next.value.levels, clock.levelIndex);
  fitClock(ruling, settings.levels, formerIndexes);
  return undefined;
}
