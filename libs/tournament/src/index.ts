export { dealShares } from './club/deal-shares.js';
export { whyNoDeal } from './club/deal-terms.js';
export { type Command, OWN_COMMANDS } from './commands.js';
export { deciderWith, tournamentDecider } from './decider.js';
export { proposeSeat } from './floor/seats.js';
export { tableIdOf } from './ids.js';
export { owesSequel } from './lifecycle.js';
export { entrantNamed, tableNamed, TOURNAMENT_NOT_FOUND } from './lookups.js';
export { directionsFor, tablesToDirect } from './online/directions.js';
export { tablesMovedBy } from './online/look-ahead.js';
export { lateRefusalIn } from './online/registration.js';
export { buttonOf } from './online/reports.js';
export { isDown, type Stretch, type Uptime, withBeat } from './online/uptime.js';
export { agendaOf, opensAtMs, type Timing, whyNotTiming } from './schedule/agenda.js';
export { filledIn, isSameRule } from './schedule/first-date.js';
export {
  dayAfter,
  firstOf,
  type Occurrence,
  occurrencesAfter,
  whyNotRecurrence,
} from './schedule/recurrence.js';
export { templateOf, whyNotSetUp } from './schedule/template.js';
export { recurrenceWords, startWords } from './schedule/words.js';
export { leagueOf, type LeagueRow } from './season/league.js';
export { pointsFor, whyNotPointsRule } from './season/points.js';
export { playedAtMs, type Scorecard, scorecardOf } from './season/scorecard.js';
export { sequelOf } from './settings.js';
export { type Entrant, entrantIn, entrantsWhere } from './state/field.js';
export type { Table } from './state/floor.js';
export {
  assertSound,
  isCarryingOut,
  type OpenEntry,
  type Tournament,
  TOURNAMENT_STATE_VERSION,
  type TournamentState,
  unseatedIn,
} from './state/tournament.js';
export { proposeStructure } from './structure.js';
export { auditEntriesOf, isAudited, settingsIn } from './view/audit.js';
export { playersConcernedBy } from './view/concerned.js';
export { dealPreviewOf } from './view/deal-views.js';
export { presenterWith } from './view/presenter.js';
export { type Counts, NO_COUNTS, sittingAt } from './view/counts.js';
export {
  entrantsByName,
  entrantsByRank,
  entryOf,
  nameTest,
  standingsAmong,
  statusOf,
} from './view/standings.js';
export {
  assignmentOf,
  balanceSummaryOf,
  balanceView,
  breakResultOf,
  layoutOf,
  tableDetails,
  tablesInUse,
} from './view/table-views.js';
export { prizesShownOf, summaryOf, tournamentView } from './view/tournament-view.js';
