import { TournamentEvent } from '@cardroom/contracts/seating';
import type { Committed, Log } from '@cardroom/event-log';
import { isAudited, settingsIn, summaryOf } from '@cardroom/tournament';
import type { Insertable } from 'kysely';
import type { Reading } from '../tournaments/tournament-reader.js';
import type { AuditRow, EntryRow, TournamentRow } from './schema.js';

type Commits = readonly Committed<TournamentEvent>[];

/** A row that exists keeps its ordinal, so only a tournament's first commit gives it one. */
export function tournamentRow({ tournament, version }: Reading, ordinal: number): Insertable<TournamentRow> {
  const summary = summaryOf(tournament, version);
  const { id, mode, status, hostId } = summary;
  return { id, ordinal, mode, status, host_id: hostId, summary: JSON.stringify(summary) };
}

export function entryRows(commits: Commits, log: Log<TournamentEvent>): EntryRow[] {
  const rows = new Map<string, EntryRow>();
  for (const commit of commits) {
    const { aggregateId, events } = commit;
    for (const { event } of events.map((placed) => placed.event)) {
      if (event?.$case !== 'entryAccepted') continue;
      const { playerId } = event.value;
      rows.set(`${aggregateId}/${playerId}`, {
        player_id: playerId,
        tournament_id: aggregateId,
        ordinal: log.ordinalOf(commit),
      });
    }
  }
  return [...rows.values()];
}

export function auditRows(commits: Commits): AuditRow[] {
  return commits.flatMap(({ aggregateId, atMs, events }) =>
    events
      .filter(({ event }) => isAudited(event))
      .map(({ event, version, index }) => ({
        tournament_id: aggregateId,
        version,
        index,
        at_ms: atMs,
        event: TournamentEvent.encode(event).finish(),
        has_settings: settingsIn(event) !== undefined,
      })),
  );
}
