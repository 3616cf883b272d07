import type { TableReport } from '@cardroom/contracts/table';
import type { Moment } from '@cardroom/decider';
import { tournamentDecider } from '../decider.js';
import type { Tournament } from '../state/tournament.js';

/** The tables that this report would move a player from or to, whose buttons are then worth asking for. */
export function tablesMovedBy(tournament: Tournament, report: TableReport, moment: Moment): number[] {
  if (!tournament.settings.autoBalance) return [];
  const command = { $case: 'hearTable', value: { report, buttons: [] } } as const;
  const decision = tournamentDecider.decide(tournament, { command }, moment);
  const tables = (decision.ok ? decision.events : []).flatMap(({ event }) =>
    event?.$case === 'playerMoved' ? [event.value.fromTable, event.value.table] : [],
  );
  return [...new Set(tables)];
}
