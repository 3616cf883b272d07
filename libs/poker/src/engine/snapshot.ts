import type { TableEvent } from '@cardroom/contracts/table';
import { present } from '../event.js';
import { type Hand, variantIn } from '../hand/hand.js';
import { assertChipsConserved } from '../table/conservation.js';
import { runningHand, TABLE_STATE_VERSION, type TableState, UNOPENED } from '../table/state.js';
import { IllegalActionError } from './action.js';
import { undealtIn } from './hand-state.js';
import { type Situation, handEventsIn, sharedRulingFrom, tableAt } from './situation.js';
import type { EngineConfig } from './config.js';

const FIRST_FORMAT = 4;

/** Plain JSON. It holds the deck, every hole card and every discard, and no undo history. */
export interface Snapshot {
  readonly formatVersion: number;
  readonly config: EngineConfig;
  readonly table: TableState;
  readonly blindLevel: number;
  readonly timeBankTurn: number;
  readonly dealtAtMs: number;
  readonly handEvents: readonly TableEvent[];
}

/** A copy that shares nothing with the original. */
function detached<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

export function snapshotOf(situation: Situation): Snapshot {
  const { blindLevel, timeBankTurn, dealtAtMs } = situation;
  const { config } = situation.shared.start;
  const table = tableAt(situation);
  const handEvents = handEventsIn(situation);
  return detached({
    formatVersion: TABLE_STATE_VERSION,
    config,
    table,
    blindLevel,
    timeBankTurn,
    dealtAtMs,
    handEvents,
  });
}

/** Runs `read`, and reports anything that it throws as INVALID_SNAPSHOT. */
export function orInvalidSnapshot<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new IllegalActionError({
      code: 'INVALID_SNAPSHOT',
      message: `That is not a sound snapshot. ${reason}`,
    });
  }
}

function assertWholeDeck(hand: Hand): void {
  const { players, board, secondBoard, draws = [] } = hand;
  const inPlay = [
    ...players.flatMap(({ cards }) => cards),
    ...board,
    ...(secondBoard?.cards.slice(secondBoard.shared) ?? []),
    ...undealtIn(hand),
  ];
  // A discard may have come back into play in a new stub.
  const thrownAway = new Set(draws.flatMap(({ discarded }) => discarded));
  const cards = [...inPlay, ...[...thrownAway].filter((card) => !inPlay.includes(card))];
  const { deck } = variantIn(hand);
  if (cards.length !== deck.length || !deck.every((card) => cards.includes(card)))
    throw new Error('Its cards are not one whole deck.');
}

/**
 * Checks a snapshot and rebuilds its situation. The second argument is from a new engine that was given the snapshot's
 * options, and so has checked them.
 */
export function situationFrom(snapshot: Snapshot, { shared }: Situation): Situation {
  const { config, levels } = shared.start;
  const {
    formatVersion,
    table: stored,
    blindLevel,
    timeBankTurn,
    dealtAtMs,
    handEvents,
  } = detached(snapshot);
  if (!(formatVersion >= FIRST_FORMAT && formatVersion <= TABLE_STATE_VERSION))
    throw new Error(`This engine reads formats ${FIRST_FORMAT} to ${TABLE_STATE_VERSION}.`);
  // A field that a later format added starts as it does at a new table.
  const table = formatVersion < TABLE_STATE_VERSION ? { ...UNOPENED, ...stored } : stored;
  if (!Number.isInteger(blindLevel) || levels[blindLevel] === undefined)
    throw new Error('It is at a blind level that it does not have.');
  if (!Number.isFinite(dealtAtMs)) throw new Error('It does not say when its hand was dealt.');
  assertChipsConserved(table);
  const hand = runningHand(table);
  if (hand) assertWholeDeck(hand);
  for (const { event } of handEvents) present(event, 'an event');
  const restored = sharedRulingFrom({ config, levels, table, handEvents }, shared.ruling.moment.random);
  return { shared: restored, eventCount: 0, blindLevel, timeBankTurn, dealtAtMs };
}
