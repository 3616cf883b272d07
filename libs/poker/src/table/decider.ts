import { type EventPlace, IN_MAINTENANCE, refuse, type Refused } from '@cardroom/contracts';
import { type TableCommand, type TableEvent, TableStatus } from '@cardroom/contracts/table';
import type { Decider, Decision, Moment } from '@cardroom/decider';
import { present } from '../event.js';
import { applyToTable, tableDraftOf } from './apply.js';
import { join, rebuy, takeAnswer } from './buy-ins.js';
import { COMMITTING_SHUFFLER, giveSeed, noteSeed } from './commitments.js';
import { adminLook, changeSettings, open, removePlayer, setStatus, unbarPlayer } from './controls.js';
import { nextDeadline, resumeAfterOutage, scheduleDeal, wake } from './deadlines.js';
import { closeIfDue, scheduleClosing } from './empty-table.js';
import { chooseGame } from './game-choice.js';
import { callBombPot } from './house-options.js';
import { leave } from './leaving.js';
import { setPreferences } from './preferences.js';
import { afterLoss, afterRestore } from './recovery.js';
import { Ruling } from './ruling.js';
import type { Shuffler } from './shuffler.js';
import { sitIn, sitOut } from './sitting-out.js';
import { type TableState, UNOPENED } from './state.js';
import { direct, whyNotInTournament } from './tournament/directions.js';
import { noteDelivery } from './tournament/reports.js';
import { show, spendTimeBank, takeAction } from './turns.js';
import { afterCommand } from './after-command.js';
import { voidHand } from './voiding.js';
import { keepSeats } from './waiting-list.js';

/** Maintenance refuses these. A tournament's tables are opened by its directions, and then wait to deal. */
const STARTS_PLAY: readonly string[] = ['open', 'join', 'rebuy'];

function dispatch(
  ruling: Ruling,
  { $case, value }: NonNullable<TableCommand['command']>,
  shuffler: Shuffler,
): Refused | undefined {
  switch ($case) {
    case 'act':
      return takeAction(ruling, value, shuffler);
    case 'join':
      return join(ruling, value);
    case 'rebuy':
      return rebuy(ruling, value);
    case 'leave':
      return leave(ruling, value.playerId);
    case 'sitOut':
      return sitOut(ruling, value);
    case 'sitIn':
      return sitIn(ruling, value);
    case 'timeBank':
      return spendTimeBank(ruling, value.playerId);
    case 'showCards':
      return show(ruling, value);
    case 'giveSeed':
      return giveSeed(ruling, value);
    case 'setPreferences':
      return setPreferences(ruling, value);
    case 'chooseGame':
      return chooseGame(ruling, value, shuffler);
    case 'callBombPot':
      return callBombPot(ruling, value);
    case 'open':
      return open(ruling, value);
    case 'pause':
      return setStatus(ruling, TableStatus.PAUSED, value);
    case 'resume':
      return setStatus(ruling, TableStatus.OPEN, value);
    case 'close':
      return setStatus(ruling, TableStatus.CLOSING, value);
    case 'closeIfDue':
      closeIfDue(ruling, value);
      return undefined;
    case 'changeSettings':
      return changeSettings(ruling, value);
    case 'removePlayer':
      return removePlayer(ruling, value);
    case 'unbarPlayer':
      return unbarPlayer(ruling, value);
    case 'adminLook':
      return adminLook(ruling, value);
    case 'voidHand':
      return voidHand(ruling, value);
    case 'afterRestore':
      afterRestore(ruling, shuffler);
      return undefined;
    case 'afterLoss':
      afterLoss(ruling);
      return undefined;
    case 'keepSeats':
      keepSeats(ruling, value);
      return undefined;
    case 'direct':
      return direct(ruling, value);
    case 'reportDelivered':
      noteDelivery(ruling, value);
      return undefined;
    case 'wake':
      wake(ruling, shuffler);
      return undefined;
    case 'buyInAnswered':
      takeAnswer(ruling, value);
      return undefined;
    case 'resumeAfterOutage':
      resumeAfterOutage(ruling);
      return undefined;
  }
}

function decide(
  table: TableState,
  { command }: TableCommand,
  moment: Moment,
  shuffler: Shuffler,
): Decision<TableState, TableEvent> {
  if (command === undefined) return refuse('UNKNOWN_COMMAND', 'This table does not know that command.');
  if (table.status === TableStatus.UNSPECIFIED && command.$case !== 'open' && command.$case !== 'direct') {
    return refuse('TABLE_NOT_FOUND', 'There is no such table.');
  }
  if (moment.maintenance && STARTS_PLAY.includes(command.$case)) return IN_MAINTENANCE;
  const ruling = new Ruling(table, moment);
  const refusal = whyNotInTournament(table, command.$case) ?? dispatch(ruling, command, shuffler);
  if (refusal) return refusal;
  if (table.status === TableStatus.UNSPECIFIED) shuffler.prepare(ruling);
  if (command.$case === 'act' || command.$case === 'join') noteSeed(ruling, command.value);
  afterCommand(ruling);
  scheduleDeal(ruling, table);
  scheduleClosing(ruling, table);
  return { ok: true, events: ruling.events.map((event) => ({ event })), state: ruling.table };
}

function evolve(table: TableState, { event }: TableEvent, place: EventPlace): TableState {
  const draft = tableDraftOf(table);
  applyToTable(draft, present(event, 'an event that this version knows'), place);
  return draft;
}

export function deciderWith(shuffler: Shuffler): Decider<TableState, TableCommand, TableEvent> {
  return {
    initial: UNOPENED,
    decide: (table, command, moment) => decide(table, command, moment, shuffler),
    evolve,
    nextDeadline,
  };
}

export const tableDecider = /* @__PURE__ */ deciderWith(COMMITTING_SHUFFLER);
