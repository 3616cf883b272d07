import { type Random, seededRandom } from '@cardroom/cards';
import { GameType } from '@cardroom/contracts/api';
import type { Directions, TableReport } from '@cardroom/contracts/table';
import { arrival, DirectedTable } from '../../testing/directed-table.js';
import { expectSame } from '../../testing/expect-same.js';
import { SEEDS } from '../../testing/random-table.js';
import { TABLE_ID } from '../../testing/test-table.js';
import { feedOf } from '../../view/feed.js';
import { dueReport } from './reports.js';

const SEATS = 6;
const PLAYERS = 6;
const STACK = 400;
const STEPS_MAX = 50_000;

function pick<Item>(random: Random, items: readonly Item[]): Item | undefined {
  return items.length === 0 ? undefined : items[random(items.length)];
}

/** A tournament that moves players at whim, over a wire that repeats, delays and loses messages. */
class Floor {
  readonly tables: DirectedTable[];
  readonly busted: string[] = [];
  readonly #sent: Directions[][] = [[], []];
  readonly #heard = [0, 0];
  /** Each player's table, and their own seat at either. */
  readonly #places = new Map<string, { at: number; seat: number; isMoving: boolean }>();
  #moves = 0;

  constructor(
    gameType: GameType,
    readonly random: Random,
  ) {
    this.tables = [0, 1].map(
      () => new DirectedTable({ gameType, seatCount: SEATS, handsPerVariant: 1 }, random),
    );
    for (let seat = 1; seat <= PLAYERS; seat++) {
      this.#places.set(`p${seat}`, { at: seat % 2, seat, isMoving: true });
      this.revise(seat % 2, ({ arrivals }) => ({ arrivals: [...arrivals, arrival(seat, STACK)] }));
    }
  }

  get moves(): number {
    return this.#moves;
  }

  /** At a table, in a report not yet heard, or in an arrival not yet seated: one place each, read from both logs. */
  holdings(): [playerId: string, chips: number][] {
    return this.tables.flatMap(({ state, directions, log }, at) => {
      const seated = log.map(({ event: { event } }) => event?.$case === 'playerSeated' && event.value.moveId);
      const unheard = state.tournament.undelivered.filter(({ number }) => number > this.#heard[at]!);
      return [
        ...state.seats,
        ...directions.arrivals.filter(({ moveId }) => !seated.includes(moveId)),
        ...unheard.flatMap(({ released }) => released),
        ...unheard.flatMap(({ busts }) => busts.map(({ playerId }) => ({ playerId, stack: 0 }))),
      ].map(({ playerId, stack }): [string, number] => [playerId, stack]);
    });
  }

  revise(at: number, change: (directions: Directions) => Partial<Directions>): void {
    const table = this.tables[at]!;
    const { directions } = table;
    table.directions = { ...directions, ...change(directions), revision: directions.revision + 1 };
    this.#sent[at]!.push(table.directions);
  }

  step(): void {
    const { random } = this;
    const at = random(2);
    const table = this.tables[at]!;
    const roll = random(40);
    if (roll === 0) this.#startMove();
    else if (roll === 1) this.revise(at, () => ({ round: random(2) && table.directions.revision }));
    else if (roll === 2 && random(4) === 0) this.#raiseBlinds(at);
    else if (roll < 6) table.send({ $case: 'direct', value: pick(random, this.#sent[at]!.slice(-4))! });
    else if (roll < 12) this.#carryReport(at, table);
    else if (table.isPlaying && roll > 12) this.#act(table);
    else if (table.isPlaying || table.state.dealAtMs !== null) table.wake();
  }

  #act(table: DirectedTable): void {
    const { wager, legal } = table;
    table.play(
      wager && this.random(6) === 0 ? `${wager.action} ${wager.max}` : (legal[1] ?? legal[0]!).action,
    );
  }

  /** By the clock, as in a real tournament: players who are all away would pass low blinds round for ever. */
  #raiseBlinds(at: number): void {
    this.revise(at, ({ blinds }) => {
      const bigBlind = Math.min(2 * Math.ceil(0.6 * blinds!.bigBlind), 100 * STACK);
      return { blinds: { smallBlind: bigBlind / 2, bigBlind, bigBlindAnte: true } };
    });
  }

  #startMove(): void {
    const [playerId, place] = pick(this.random, [...this.#places])!;
    if (place.isMoving) return;
    place.isMoving = true;
    const moveId = `move-${++this.#moves}`;
    this.revise(place.at, ({ releases }) => ({ releases: [...releases, { moveId, playerId }] }));
  }

  #carryReport(at: number, table: DirectedTable): void {
    const report = dueReport(TABLE_ID, table.state);
    if (!report) return;
    if (report.number > this.#heard[at]!) this.#hear(at, report);
    if (this.random(3) > 0) table.send({ $case: 'reportDelivered', value: { number: report.number } });
  }

  #hear(at: number, { number, busts, arrived, released }: TableReport): void {
    expect(number).toBe(++this.#heard[at]!);
    for (const { moveId, playerId } of this.tables[at]!.directions.arrivals) {
      if (arrived.includes(moveId)) this.#places.get(playerId)!.isMoving = false;
    }
    const gone = [...busts, ...released].map(({ playerId }) => playerId);
    this.revise(at, ({ arrivals, releases }) => ({
      arrivals: arrivals.filter(({ moveId }) => !arrived.includes(moveId)),
      releases: releases.filter(({ playerId }) => !gone.includes(playerId)),
    }));
    for (const { playerId } of busts) {
      this.busted.push(playerId);
      this.#places.delete(playerId);
    }
    for (const mover of released) {
      const place = this.#places.get(mover.playerId)!;
      place.at = 1 - at;
      this.revise(place.at, ({ arrivals }) => ({
        arrivals: [...arrivals, { ...arrival(place.seat), ...mover }],
      }));
    }
  }
}

test.each(GameType.options.flatMap((gameType) => SEEDS.map((seed) => ({ gameType, seed }))))(
  'each player and chip is in one place until one has them all: $gameType, seed $seed',
  ({ gameType, seed }) => {
    const floor = new Floor(gameType, seededRandom(seed * 100 + gameType.length));
    const everyone = Array.from({ length: PLAYERS }, (_, index) => `p${index + 1}`);
    const checked = [0, 0];
    for (let steps = 0; floor.busted.length < PLAYERS - 1; steps++) {
      if (steps === STEPS_MAX) throw new Error('The tournament is stuck.');
      floor.step();
      const holdings = floor.holdings();
      expectSame([...holdings.map(([playerId]) => playerId), ...floor.busted].sort(), everyone);
      expectSame(
        holdings.reduce((sum, [, chips]) => sum + chips, 0),
        PLAYERS * STACK,
      );
      floor.tables.forEach(({ feed, state, log }, at) => {
        if (log.length > checked[at]!) expectSame(feed, feedOf(TABLE_ID, state));
        checked[at] = log.length;
      });
    }
    expect(floor.moves).toBeGreaterThan(0);
    const logged = floor.tables.flatMap(({ log }) => log.map(({ event }) => event.event?.$case));
    expect(logged).not.toContain('playerLeft');
  },
);
