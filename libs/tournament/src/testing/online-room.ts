import assert from 'node:assert/strict';
import { cardText } from '@cardroom/cards';
import type { Directions, TableCommand } from '@cardroom/contracts/table';
import { dueReport, tableDecider, type TableState } from '@cardroom/poker';
import { totalChipsOf } from '../club/prices.js';
import type { Command } from '../commands.js';
import { directionsFor, tablesToDirect } from '../online/directions.js';
import { entrantsWhere } from '../state/field.js';
import { isOver } from '../state/tournament.js';
import { sum, tableId, type Terms, TestTournament } from './test-tournament.js';

type Play = NonNullable<TableCommand['command']>;

/** An online tournament with real tables. What passes between them comes late, twice and out of order. */
export class OnlineRoom extends TestTournament {
  readonly tables = new Map<number, TableState>();
  /** Hands that ended at each table under each round of hand-for-hand. */
  readonly #roundsPlayed = new Set<string>();
  readonly #sent: { table: number; directions: Directions }[] = [];
  #tableVersion = 0;

  constructor(terms: Terms, seed = 1) {
    super({ mode: 'online', nextHandMs: 0, ...terms }, seed);
  }

  dealt(table: number): TableState {
    return this.tables.get(table) ?? tableDecider.initial;
  }

  /** Delivers everything that is due, and plays no card. */
  settle(): this {
    for (let due; (due = this.#errands()[0]);) due(true);
    return this;
  }

  /** A command that names only its player, at the table where they sit. */
  ask($case: 'sitOut' | 'timeBank', playerId: string): this {
    this.#tell(this.player(playerId).table, { $case, value: { playerId } });
    return this;
  }

  /** Does one of the things that could happen next. */
  step(): boolean {
    const options = [
      ...this.#errands(),
      ...[...this.tables.keys()].flatMap((table) => this.#playAt(table) ?? []),
    ];
    if (options.length === 0) return false;
    this.nowMs += 10;
    options[this.random(options.length)]!(this.random(5) > 0);
    const old = this.random(10) === 0 ? this.#sent[this.random(this.#sent.length)] : undefined;
    if (old) this.#tell(old.table, { $case: 'direct', value: old.directions });
    return true;
  }

  /** Every chip is at a table, or with a player who is between two; and nobody sits at two tables. */
  assertChipsConserved(): void {
    const tables = [...this.tables.values()];
    const seated = tables.flatMap(({ seats }) => seats.map(({ playerId }) => playerId));
    assert.equal(new Set(seated).size, seated.length);
    const untold = tables.flatMap(({ tournament }, at) => {
      const { heard } = this.table([...this.tables.keys()][at]!).link;
      return tournament.undelivered.filter(({ number }) => number > heard);
    });
    const onTheWay = entrantsWhere(this.state.field, ({ status, table, handOver }) => {
      if (status !== 'in') return false;
      if (table === 0) return true;
      const hasArrived = (moveId: string) => this.dealt(table).tournament.arrived.includes(moveId);
      return handOver?.from === null && !hasArrived(handOver.moveId);
    });
    const chips = [
      ...tables.map(({ chips }) => chips),
      ...untold.flatMap(({ released }) => released.map(({ stack }) => stack)),
      ...onTheWay.map(({ chips }) => chips),
      ...this.state.floor.tables.flat().flatMap(({ number, link }) => {
        const { arrived } = this.dealt(number).tournament;
        return link.topUps.filter(({ moveId }) => !arrived.includes(moveId)).map(({ chips }) => chips);
      }),
    ];
    assert.equal(sum(chips), totalChipsOf(this.state));
  }

  stackOf(playerId: string): number | undefined {
    const seats = [...this.tables.values()].flatMap(({ seats }) => seats);
    return seats.find((seat) => seat.playerId === playerId)?.stack;
  }

  /** The refusal's code, if there is one. */
  by(playerId: string, command: Command): string | undefined {
    return this.attempt(command, { id: playerId, name: playerId })?.code;
  }

  /** The tables count the stacks that they were asked for, and the wallet says yes to everything. */
  answer(): this {
    for (const { playerId, commandId } of this.state.rebuysAsked)
      this.send('noteStack', { commandId, stack: this.stackOf(playerId) });
    return this.send('entriesAnswered', {
      answers: this.state.openEntries.map(({ place }) => ({ request: place })),
    });
  }

  /** Plays on, calling `meddle` after each step, and counting the chips. */
  playUntil(isDone: () => unknown, meddle?: () => void): this {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > 100_000 || isOver(this.state)) throw new Error('That never happened.');
      // Only a break, an offer or talks leave nothing to do.
      if (!this.wait(0).step()) this.wait(100);
      meddle?.();
      if (!isOver(this.state)) this.assertChipsConserved();
    }
    return this;
  }

  /** Each is told whether its answer gets back. */
  #errands(): ((isAnswered: boolean) => void)[] {
    const directions = tablesToDirect(this.state).map((table) => (isAnswered: boolean) => {
      const value = directionsFor(this.state, table);
      this.#sent.push({ table: table.number, directions: value });
      this.#tell(table.number, { $case: 'direct', value });
      if (isAnswered) this.send('noteDelivery', { table: table.number, revision: value.revision });
    });
    const reports = [...this.tables].flatMap(([table, state]) => {
      const report = dueReport(tableId(table), state);
      if (!report) return [];
      return (isAnswered: boolean) => {
        this.send('hearTable', { report, buttons: [] });
        if (isAnswered) this.#tell(table, { $case: 'reportDelivered', value: report });
      };
    });
    return [...directions, ...reports];
  }

  #playAt(table: number): (() => void) | undefined {
    const { hand, dealAtMs } = this.dealt(table);
    if (!hand?.turn) return dealAtMs === null ? undefined : () => this.#deal(table);
    const { seat, turn, choices } = hand.turn;
    const { playerId, cards } = hand.players.find((player) => player.seat === seat)!;
    if (choices?.drawMax !== undefined) {
      const discards = { cards: cards.slice(this.random(cards.length + 1)).map(cardText) };
      return () => this.#tell(table, { $case: 'act', value: { playerId, turn, action: 'draw', discards } });
    }
    const wishes = [['raise', 'bet', 'call'], ['call'], ['call'], ['check', 'fold']][this.random(4)]!;
    return () =>
      [...wishes, 'check'].some((action) =>
        this.#attempt(table, { $case: 'act', value: { playerId, turn, action, amount: choices?.max } }),
      );
  }

  /** Newcomers send their seeds, as the SDK does, so that the deal need not wait. */
  #deal(table: number): void {
    const { gameChoice, settings } = this.dealt(table);
    if (gameChoice.offer && this.random(4) > 0) {
      const value = { playerId: gameChoice.offer.playerId, index: this.random(settings.variants.length) };
      if (this.#attempt(table, { $case: 'chooseGame', value })) return;
    }
    for (const { playerId } of this.dealt(table).seats.filter(({ owesBlind }) => owesBlind))
      this.#tell(table, { $case: 'giveSeed', value: { playerId, seed: '0'.repeat(32) } });
    this.#tell(table, { $case: 'wake', value: {} });
  }

  #tell(table: number, command: Play): void {
    assert.ok(this.#attempt(table, command), `Table ${table} refused ${command.$case}.`);
  }

  #attempt(table: number, command: Play): boolean {
    const version = ++this.#tableVersion;
    const moment = { commandId: 'any', version, nowMs: this.nowMs, random: this.random };
    const decision = tableDecider.decide(this.dealt(table), { command }, moment);
    if (!decision.ok) return false;
    decision.events.forEach((event, index) => {
      this.tables.set(table, tableDecider.evolve(this.dealt(table), event, { version, index }));
      const { round } = this.dealt(table).tournament.directions ?? { round: 0 };
      if (event.event?.$case !== 'handSettled' || round === 0) return;
      assert.ok(!this.#roundsPlayed.has(`${table}/${round}`), `Table ${table} played two hands in a round.`);
      this.#roundsPlayed.add(`${table}/${round}`);
    });
    return true;
  }
}
