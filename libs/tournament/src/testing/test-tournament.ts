import assert from 'node:assert/strict';
import { seededRandom } from '@cardroom/cards';
import type { Refusal } from '@cardroom/contracts';
import { type Change, type Create, seatingLog, TournamentEvent } from '@cardroom/contracts/seating';
import type { Command } from '../commands.js';
import { deciderWith, tournamentDecider } from '../decider.js';
import { tableIdOf } from '../ids.js';
import { ALWAYS_UP, type Uptime } from '../online/uptime.js';
import { entrantIn, entrantsWhere } from '../state/field.js';
import { activeTables, tableIn } from '../state/floor.js';
import { assertSound, isOver, type Tournament, type TournamentState } from '../state/tournament.js';
import { auditEntriesOf, isAudited } from '../view/audit.js';
import { NO_COUNTS } from '../view/counts.js';
import { entrantsByRank, standingsAmong } from '../view/standings.js';
import { balanceView } from '../view/table-views.js';
import { tournamentView } from '../view/tournament-view.js';

const ID = 'main';
export const DIRECTOR = { id: 'director', name: 'Director' };

export type Terms = Partial<Omit<Create, 'change'> & Change>;
type ValueOf<Name> = Extract<Command, { $case: Name }>['value'];

export const tableId = (table: number) => tableIdOf(ID, table);

export function creation(terms: Terms): Command {
  const change = { name: 'Main Event', levels: [], payouts: [], ...terms };
  return { $case: 'create', value: { id: ID, mode: 'live', variants: [], ...terms, change } };
}

/**
 * A tournament with its own clock and log. Every event goes through its stored form, and must lead to the state
 * that its decision handed on.
 */
export class TestTournament {
  nowMs = 1_000_000;
  uptime: Uptime = ALWAYS_UP;
  maintenance = false;
  version = 0;
  readonly log: TournamentEvent[] = [];
  /** The last command's. */
  events: TournamentEvent[] = [];
  readonly random;
  #state: TournamentState = null;
  #isOpen = false;
  readonly #audited: Parameters<typeof auditEntriesOf>[1][number][] = [];

  constructor(terms: Terms = {}, seed = 1) {
    this.random = seededRandom(seed);
    assert.equal(this.attempt(creation(terms)), undefined);
  }

  /** A live floor with so many players at each table, from seat 1. The player in seat 3 of table 2 is `2.3`. */
  static seated(counts: number[], { seats = [], ...terms }: Terms & { seats?: number[] } = {}, seed = 1) {
    const event = new TestTournament(terms, seed).addTables(counts.map((_, at) => seats[at] ?? 9));
    counts.forEach((count, at) => {
      for (let seat = 1; seat <= count; seat++) event.sit(at + 1, seat);
    });
    return event;
  }

  get state(): Tournament {
    return this.#state!;
  }

  get view() {
    return tournamentView(this.state, this.version, this);
  }

  get balance() {
    return balanceView(this.state);
  }

  get counts(): number[] {
    return activeTables(this.state.floor).map(({ count }) => count);
  }

  get standings() {
    const entrants = entrantsByRank(this.state, NO_COUNTS);
    return entrants.map(standingsAmong(this.state, entrants, NO_COUNTS));
  }

  /** Oldest first. */
  get trail() {
    return auditEntriesOf(this.state, this.#audited, undefined);
  }

  get playing(): string[] {
    return entrantsWhere(this.state.field, ({ status }) => status === 'in').map(({ id }) => id);
  }

  /** The kinds of the last command's events. */
  get happened(): string[] {
    return this.events.map(({ event }) => event!.$case);
  }

  standing(id: string) {
    return this.standings.find((standing) => standing.id === id)!;
  }

  player(id: string) {
    return entrantIn(this.state.field, id);
  }

  table(number: number) {
    return tableIn(this.state.floor, number);
  }

  attempt(command: Command, by = DIRECTOR): Refusal | undefined {
    const { nowMs, random, maintenance } = this;
    const moment = {
      commandId: `command-${this.version}`,
      version: this.version + 1,
      nowMs,
      random,
      maintenance,
    };
    const decision = deciderWith(() => this.uptime).decide(this.#state, { by, command }, moment);
    if (!decision.ok) return decision.refusal;
    this.events = decision.events.map((event) =>
      TournamentEvent.decode(TournamentEvent.encode(event).finish()),
    );
    if (this.events.length > 0) this.version++;
    this.events.forEach((event, index) => {
      this.#state = tournamentDecider.evolve(this.#state, event, { version: this.version, index });
      this.log.push(event);
      if (isAudited(event)) this.#audited.push({ event, version: this.version, index, atMs: nowMs });
      this.#isOpen = seatingLog.isOpenAfter(event) ?? this.#isOpen;
    });
    expect(decision.state).toEqual(this.#state);
    assertSound(this.#state);
    assert.equal(this.#isOpen, !isOver(this.state), 'The log marks it open for as long as it is not over.');
    return undefined;
  }

  /** The refusal's code, if there is one. */
  refusal<Name extends Command['$case']>($case: Name, value = {} as ValueOf<Name>): string | undefined {
    return this.attempt({ $case, value } as Command)?.code;
  }

  send<Name extends Command['$case']>($case: Name, value = {} as ValueOf<Name>): this {
    assert.equal(this.refusal($case, value), undefined);
    return this;
  }

  /** As a new owner would have it, from a snapshot. */
  restore(): this {
    this.#state = JSON.parse(JSON.stringify(this.#state));
    return this;
  }

  /** Lets time pass, waking the tournament at each deadline. */
  wait(ms: number): this {
    const untilMs = this.nowMs + ms;
    for (let due; (due = tournamentDecider.nextDeadline(this.state) ?? Infinity) <= untilMs;) {
      this.nowMs = Math.max(this.nowMs, due);
      assert.notEqual(this.send('wake').events.length, 0, 'A wake did nothing.');
    }
    this.nowMs = untilMs;
    return this;
  }

  /** The room cannot deal from now on. Time passes, and the tournament is not told. */
  goDown(ms: number): this {
    this.uptime = this.uptime.map((each) => ({ ...each, untilMs: Math.min(each.untilMs, this.nowMs) }));
    this.nowMs += ms;
    return this;
  }

  /** Begins or ends maintenance, and tells the tournament as its host does. */
  maintain(maintenance: boolean): this {
    this.maintenance = maintenance;
    return this.send('wake');
  }

  comeUp(): this {
    this.uptime = [...this.uptime, { fromMs: this.nowMs, untilMs: Infinity }];
    return this;
  }

  /** The refusal's code, if there is one. */
  edit(change: Partial<Change>, by = DIRECTOR): string | undefined {
    const value = { levels: [], payouts: [], ...change };
    return this.attempt({ $case: 'change', value }, by)?.code;
  }

  addTables(seatCounts: number[]): this {
    const first = this.state.floor.tables.flat().length + 1;
    return this.send('addTables', {
      tables: seatCounts.map((seatCount, at) => ({ name: `Table ${first + at}`, seatCount })),
    });
  }

  enter(...ids: string[]): this {
    return this.send('enterPlayers', { players: ids.map((id) => ({ id, name: id })) });
  }

  sit(table: number, seatPosition: number, playerId = `${table}.${seatPosition}`): this {
    return this.enter(playerId).send('seatPlayer', { playerId, tableId: tableId(table), seatPosition });
  }

  button(table: number, position?: number): this {
    return this.send('moveButton', { tableId: tableId(table), position });
  }

  bust(playerId: string, startingStack?: number, by: string[] = []): this {
    return this.send('bustPlayers', { busts: [{ playerId, startingStack, by }] });
  }

  complete(table: number, handNumber?: number): this {
    return this.send('completeHand', { tableId: tableId(table), handNumber });
  }

  suggest() {
    return this.send('suggestMoves').balance.suggestions;
  }

  /** Online, with a wallet that says yes at once. */
  register(...ids: string[]): this {
    for (const playerId of ids) {
      this.send('register', { playerId, name: playerId, isBot: false });
      const request = this.state.openEntries.at(-1)?.place;
      if (request) this.send('entriesAnswered', { answers: [{ request }] });
    }
    return this;
  }
}

export function named(count: number, prefix = 'p'): string[] {
  return Array.from({ length: count }, (_, at) => `${prefix}${at + 1}`);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
