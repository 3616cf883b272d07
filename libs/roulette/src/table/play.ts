import {
  entriesOf,
  everyStake,
  onlyPlayers,
  type PlayerMap,
  type RefundCode,
  refundCodeOf,
  type Stake,
  stakeIn,
  stakesOf,
  type Table,
  valueFor,
  withValue,
} from '@cardroom/casino';
import type { Pocket, RoulettePhase, RouletteSettings, Spin, Wheel } from '@cardroom/contracts/api';
import type {
  CasinoEvent,
  PocketDrawn,
  RouletteEvent,
  SeatStatus,
  StakeSettled,
} from '@cardroom/contracts/casino';
import { hexOf } from '@cardroom/fairness';
import { TRACKED_SPINS } from '../tracker.js';

/** How much a table remembers for players who have gone. It keeps a snapshot well inside one message. */
export const GONE_PLAYERS_MAX = 200;
const GONE_WAGERS_MAX = 1000;

export interface Seat {
  readonly status: SeatStatus;
  readonly usedAtMs: number;
}

interface Played extends Spin {
  readonly wagers: readonly { id: string; target: string; amount: number; returned: number }[];
}

/** Wagers that were refunded for any reason but the player's own undo. */
export interface Refunded {
  readonly round: number;
  readonly amount: number;
  readonly code: RefundCode;
}

/** What decides a round's pocket, beside the dealer's secret. */
interface SpinBasis {
  readonly commitment: string;
  /** As it was when the betting opened. */
  readonly wheel: Wheel;
  readonly seeds: PlayerMap<string>;
  readonly seeded: number;
}

export interface RoulettePlay {
  readonly phase: Exclude<RoulettePhase, 'closed'>;
  /** The spin that is under way, or else the next one. */
  readonly round: number;
  readonly spin: SpinBasis;
  readonly untilMs: number;
  readonly resumedAtMs: number;
  readonly seats: PlayerMap<Seat>;
  readonly seated: number;
  readonly totals: Readonly<Record<string, number>>;
  /** Newest first, and all on the wheel of the last spin. */
  readonly history: readonly Pocket[];
  readonly lastSpin: PocketDrawn | null;
  /** Each player's last spin with a wager. */
  readonly played: PlayerMap<Played>;
  /** Each is kept until its player's next wager, so that they hear of it however late they come back. */
  readonly refunded: PlayerMap<Refunded>;
}

export type RouletteTable = Table<RouletteSettings, RoulettePlay>;

export const UNPLAYED: RoulettePlay = {
  phase: 'idle',
  round: 1,
  spin: { commitment: '', wheel: 'single', seeds: {}, seeded: 0 },
  untilMs: 0,
  resumedAtMs: 0,
  seats: {},
  seated: 0,
  totals: {},
  history: [],
  lastSpin: null,
  played: {},
  refunded: {},
};

export type OwnEvent = NonNullable<RouletteEvent['event']>;

export function logged(event: OwnEvent): CasinoEvent {
  return { event: { $case: 'roulette', value: { event } } };
}

export function playAfter(table: RouletteTable, { event }: CasinoEvent): RoulettePlay {
  const { play, stakes } = table;
  switch (event?.$case) {
    case 'roulette':
      return event.value.event ? afterOwn(table, event.value.event) : play;
    case 'stakeHeld': {
      const { playerId, bet, amount } = stakeIn(stakes, event.value.stake, 'waiting');
      const refunded = valueFor(play.refunded, playerId) && withValue(play.refunded, playerId, undefined);
      return withChips({ ...play, refunded: refunded ?? play.refunded }, bet, amount);
    }
    case 'stakeRefunded':
      return afterRefund(
        play,
        stakeIn(stakes, event.value.stake, 'placed'),
        refundCodeOf(event.value.reason),
      );
    case 'stakesWrittenOff':
      return everyStake(stakes)
        .filter(({ status }) => status === 'placed')
        .reduce((before, stake) => afterRefund(before, stake, 'records_lost'), play);
    case 'stakeSettled':
      return afterSettled(table, event.value);
    default:
      return play;
  }
}

function afterOwn(table: RouletteTable, { $case, value }: OwnEvent): RoulettePlay {
  const { play } = table;
  switch ($case) {
    case 'seatChanged':
      return withSeat(play, value.playerId, { status: value.status, usedAtMs: value.atMs });
    case 'seatLeft':
      return withSeat(play, value.playerId, undefined);
    case 'bettingOpened':
      return {
        ...play,
        phase: 'betting',
        untilMs: value.untilMs,
        totals: {},
        spin: { ...play.spin, wheel: table.settings.wheel },
      };
    case 'spinCommitted':
      return { ...play, spin: { ...UNPLAYED.spin, commitment: hexOf(value.commitment) } };
    case 'seedGiven':
      return { ...play, spin: withSeed(play.spin, value.playerId, hexOf(value.seed)) };
    case 'spinRevealed':
      return play;
    case 'bettingClosed':
      return { ...play, phase: 'spinning', untilMs: value.untilMs };
    case 'pocketDrawn':
      return afterDraw(table, value);
    case 'roundCancelled':
      return { ...play, round: value.round + 1, ...remembered(table) };
    case 'wentIdle':
      return { ...play, phase: 'idle', untilMs: value.untilMs, totals: {} };
    case 'paused':
      return { ...play, phase: 'paused', untilMs: value.untilMs, totals: {} };
    case 'resumed':
      return { ...play, untilMs: value.untilMs, resumedAtMs: value.atMs };
  }
}

function withSeat(play: RoulettePlay, playerId: string, seat: Seat | undefined): RoulettePlay {
  const seated = play.seated + (seat ? 1 : 0) - (valueFor(play.seats, playerId) ? 1 : 0);
  return { ...play, seats: withValue(play.seats, playerId, seat), seated };
}

function withSeed(spin: SpinBasis, playerId: string, seed: string): SpinBasis {
  const seeded = spin.seeded + (valueFor(spin.seeds, playerId) === undefined ? 1 : 0);
  return { ...spin, seeds: withValue(spin.seeds, playerId, seed), seeded };
}

function withChips(play: RoulettePlay, target: string, amount: number): RoulettePlay {
  const { [target]: before = 0, ...others } = play.totals;
  return { ...play, totals: before + amount === 0 ? others : { ...others, [target]: before + amount } };
}

function afterRefund(play: RoulettePlay, stake: Stake, code: RefundCode): RoulettePlay {
  const { playerId, round, bet, amount } = stake;
  const after = withChips(play, bet, -amount);
  if (code === 'taken_back') return after;
  const earlier = valueFor(play.refunded, playerId)?.amount ?? 0;
  return {
    ...after,
    refunded: withValue(play.refunded, playerId, { round, amount: earlier + amount, code }),
  };
}

function afterDraw(table: RouletteTable, drawn: PocketDrawn): RoulettePlay {
  const { play } = table;
  const earlier = play.lastSpin?.wheel === drawn.wheel ? play.history : [];
  return {
    ...play,
    phase: 'result',
    round: drawn.round + 1,
    untilMs: drawn.untilMs,
    history: [drawn.pocket, ...earlier].slice(0, TRACKED_SPINS),
    lastSpin: drawn,
    ...remembered(table),
  };
}

/**
 * Prunes the results and refunds kept for players who have gone. Some stay, because a player who lost the connection
 * lost the seat too, and comes back to ask what happened.
 */
function remembered({ play, stakes }: RouletteTable): Pick<RoulettePlay, 'played' | 'refunded'> {
  const isHere = (id: string): boolean => !!valueFor(play.seats, id) || stakesOf(stakes, id).length > 0;
  const latestOf = <Value extends { round: number }>(
    map: PlayerMap<Value>,
    wagersIn: (value: Value) => number,
  ): PlayerMap<Value> => {
    const gone = entriesOf(map).filter(([id]) => !isHere(id));
    const kept = new Set<string>();
    let wagers = 0;
    for (const [id, value] of gone.sort(([, a], [, b]) => b.round - a.round).slice(0, GONE_PLAYERS_MAX)) {
      wagers += wagersIn(value);
      if (wagers <= GONE_WAGERS_MAX) kept.add(id);
    }
    return onlyPlayers(map, (id) => kept.has(id) || isHere(id));
  };
  return {
    played: latestOf(play.played, ({ wagers }) => wagers.length),
    refunded: latestOf(play.refunded, () => 1),
  };
}

function afterSettled({ play, stakes }: RouletteTable, { stake, returned }: StakeSettled): RoulettePlay {
  const { id, playerId, round, bet: target, amount } = stakeIn(stakes, stake, 'placed');
  if (play.lastSpin?.round !== round) throw new Error(`Round ${round} was settled without its pocket.`);
  const before = valueFor(play.played, playerId);
  const wagers = [...(before?.round === round ? before.wagers : []), { id, target, amount, returned }];
  return {
    ...play,
    played: withValue(play.played, playerId, { round, pocket: play.lastSpin.pocket, wagers }),
  };
}
