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

/** Bounds what must be replayed at a table that is not dealing. */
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

/** The engine after one action: the first `eventCount` events of a shared ruling. What it stands for never changes. */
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

/** Read it at once, since the next action may change it in place. An earlier situation's is replayed. */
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
 * Only a deal or a draw reads the sources, and so each starts a ruling that has the ones given here.
 * With `isTrial` any action gets a ruling of its own, so `before` stays the latest.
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
  const goesOn =
    !isDeal && type !== 'DRAW' && !isTrial && isLatest(before) && before.eventCount < RULING_EVENTS_MAX;
  const shared = goesOn ? before.shared : newRuling(before, isDeal ? [] : handEventsIn(before), random);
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
