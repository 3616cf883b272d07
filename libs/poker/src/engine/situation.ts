import type { Random } from '@cardroom/cards';
import type { Outcome } from '@cardroom/contracts';
import type { Settings, TableEvent } from '@cardroom/contracts/table';
import { belongsToHand } from '../event.js';
import { applyToTable, tableDraftOf } from '../table/apply.js';
import { Ruling } from '../table/ruling.js';
import type { TableState } from '../table/state.js';
import { afterCommand } from '../table/after-command.js';
import { type Action, isObject } from './action.js';
import type { EngineConfig } from './config.js';
import { askForGame, perform, UNKNOWN_ACTION } from './perform.js';
import type { TimeProvider } from './platform.js';

/** A new ruling starts after this many events, which bounds an undo's replay at a table that never deals. */
const RULING_EVENTS_MAX = 1000;

/** The engine has no log, and its caller says when a turn is over, so versions and deadlines mean nothing here. */
const NO_VERSION = 0;
const NO_CLOCK = 0;

interface RulingStart {
  readonly config: EngineConfig;
  /** The table's settings at each blind level. */
  readonly levels: readonly Settings[];
  readonly table: TableState;
  /** The latest hand's events so far. */
  readonly handEvents: readonly TableEvent[];
}

/** Actions that share one ruling, because copying the table for each would cost more than deciding it does. */
interface SharedRuling {
  readonly start: RulingStart;
  readonly ruling: Ruling;
}

/**
 * The engine after one action: the first `eventCount` events of a shared ruling. Later actions add to the ruling, but
 * never change those.
 */
export interface Situation {
  readonly shared: SharedRuling;
  readonly eventCount: number;
  readonly blindLevel: number;
  /** The turn on which the time bank was last used. */
  readonly timeBankTurn: number;
  /** When the latest hand began. */
  readonly dealtAtMs: number;
}

export function sharedRulingFrom(start: RulingStart, random: Random): SharedRuling {
  return {
    start,
    ruling: new Ruling(start.table, { commandId: '', version: NO_VERSION, nowMs: NO_CLOCK, random }),
  };
}

function isLatest({ shared, eventCount }: Situation): boolean {
  return eventCount === shared.ruling.events.length;
}

/**
 * The table in a situation. Do not keep it: the latest one is changed in place by the next action. Earlier ones are
 * replayed.
 */
export function tableAt(situation: Situation): TableState {
  return isLatest(situation) ? situation.shared.ruling.table : replayed(situation);
}

function replayed({ shared, eventCount }: Situation): TableState {
  const table = tableDraftOf(shared.start.table);
  shared.ruling.events.slice(0, eventCount).forEach((event, index) => {
    applyToTable(table, event, { version: NO_VERSION, index });
  });
  return table;
}

export function handEventsIn({ shared, eventCount }: Situation): TableEvent[] {
  const events = shared.ruling.events.slice(0, eventCount).map((event) => ({ event }));
  return [...shared.start.handEvents, ...events.filter(belongsToHand)];
}

function newRuling(situation: Situation, handEvents: readonly TableEvent[], random: Random): SharedRuling {
  const { config, levels } = situation.shared.start;
  return sharedRulingFrom({ config, levels, table: tableDraftOf(tableAt(situation)), handEvents }, random);
}

/**
 * The situation after an action, or its refusal. A deal or a draw starts a new ruling, so that it uses this `random`.
 * With `isTrial` every action gets a new ruling, so that `before` is left untouched.
 */
export function situationAfter(
  before: Situation,
  action: Action,
  now: TimeProvider,
  random: Random,
  isTrial = false,
): Outcome<Situation> {
  if (!isObject(action)) return UNKNOWN_ACTION;
  const { type } = action;
  const isDeal = type === 'DEAL';
  const sharesRuling =
    !isDeal && type !== 'DRAW' && !isTrial && isLatest(before) && before.eventCount < RULING_EVENTS_MAX;
  const shared = sharesRuling ? before.shared : newRuling(before, isDeal ? [] : handEventsIn(before), random);
  const { ruling, start } = shared;
  const isNewLevel = type === 'NEXT_BLIND_LEVEL' && before.blindLevel + 1 < start.levels.length;
  const blindLevel = before.blindLevel + (isNewLevel ? 1 : 0);
  const refusal = perform(ruling, start.config, action, start.levels[blindLevel] as Settings);
  if (refusal !== undefined) return refusal;
  afterCommand(ruling);
  if (ruling.table.settings.mix?.dealersChoice) askForGame(ruling);
  const value = {
    shared,
    eventCount: ruling.events.length,
    blindLevel,
    timeBankTurn: type === 'TIME_BANK' ? ruling.table.turns : before.timeBankTurn,
    dealtAtMs: isDeal ? now() : before.dealtAtMs,
  };
  return { ok: true, value };
}
