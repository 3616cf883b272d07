import type { AuditEntry } from '@cardroom/contracts/api';
import { ClockCause, type Settings, type TournamentEvent } from '@cardroom/contracts/seating';
import { suggestionIdOf, tableIdOf } from '../ids.js';
import type { Tournament } from '../state/tournament.js';
import { isAuditedKind, textOf } from './audit-words.js';
import { LISTED_MAX } from './listed.js';

export function isAudited({ event }: TournamentEvent): boolean {
  if (event?.$case === 'clockChanged') return event.value.cause !== ClockCause.FOLLOWED;
  return event !== undefined && isAuditedKind(event);
}

/** The settings that hold from this event on, if it gives any. */
export function settingsIn({ event }: TournamentEvent): Settings | undefined {
  if (event?.$case === 'created') return event.value.settings;
  return event?.$case === 'settingsChanged' ? event.value : undefined;
}

/** The event's own fields, with public ids for its numbers and long lists cut short. */
function publicly(tournamentId: string, fields: object): Record<string, unknown> {
  const shown = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.slice(0, LISTED_MAX).map(shown);
    return typeof value === 'object' && value !== null ? publicly(tournamentId, value) : value;
  };
  const entries = Object.entries<unknown>({ ...fields }).map(([key, value]): [string, unknown] => {
    if (key === 'table' || key === 'fromTable')
      return [`${key}Id`, value ? tableIdOf(tournamentId, Number(value)) : null];
    if (key === 'number') return ['suggestionId', suggestionIdOf(tournamentId, Number(value))];
    if (key === 'numbers' && Array.isArray(value))
      return ['suggestionIds', shown(value.map((number: number) => suggestionIdOf(tournamentId, number)))];
    return [key, shown(value)];
  });
  return Object.fromEntries(entries.filter(([key]) => key !== 'commandId' && key !== 'request'));
}

interface Logged {
  readonly version: number;
  readonly index: number;
  readonly atMs: number;
  readonly event: TournamentEvent;
}

/** A stretch of the trail, oldest first. `earlier` are the settings just before it, unless it begins with the creation. */
export function auditEntriesOf(
  tournament: Tournament,
  stretch: readonly Logged[],
  earlier: Settings | undefined,
): AuditEntry[] {
  let settings = earlier ?? tournament.settings;
  return stretch.map(({ version, index, atMs, event: logged }) => {
    const { by, event } = logged;
    if (!event || !isAuditedKind(event))
      throw new Error(`Event ${index} of version ${version} is not for the audit trail.`);
    const text = textOf(tournament, event, { version, settings });
    settings = settingsIn(logged) ?? settings;
    return {
      id: `${version}-${index}`,
      version,
      at: atMs,
      by: by ?? null,
      type: event.$case.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      text,
      details: publicly(tournament.id, event.value),
    };
  });
}
