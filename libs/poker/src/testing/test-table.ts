import { type Random, seededRandom } from '@cardroom/cards';
import type { EventPlace, Refusal } from '@cardroom/contracts';
import type { LegalAction, NewTable, PublicEvent, TableView } from '@cardroom/contracts/api';
import { openingOf, type TableCommand, TableEvent } from '@cardroom/contracts/table';
import { belongsToHand, type PokerEvent } from '../event.js';
import { VARIANTS } from '../hand/variants.js';
import { deciderWith, tableDecider } from '../table/decider.js';
import { nextPlace, variantAt } from '../table/mix.js';
import { PLAIN_SHUFFLER } from '../table/shuffler.js';
import { runningHand } from '../table/state.js';
import { type Addressed, advanceFeed, feedOf } from '../view/feed.js';
import { stacked } from './stacked-deck.js';

export type Command = NonNullable<TableCommand['command']>;

export const HOST = { playerId: 'host', isAdmin: false };
export const ADMIN = { playerId: 'admin', isAdmin: true };
export const TABLE_ID = 'test';

const DRY_RANDOM = seededRandom(0);

interface Logged {
  readonly event: TableEvent;
  readonly place: EventPlace;
}

/** Hosts the table's decider as the table service does, with a clock of its own. Seat 3's player is `p3`. */
export class TestTable {
  state = tableDecider.initial;
  /** As the last decision handed it on. `state` is folded from the stored events instead. */
  decided = tableDecider.initial;
  feed = feedOf(TABLE_ID, tableDecider.initial);
  nowMs = 1_700_000_000_000;
  maintenance = false;
  readonly log: Logged[] = [];
  readonly messages: Addressed[] = [];
  /** Each hand's own events. */
  readonly hands: TableEvent[][] = [];
  #version = 0;

  /** With `null` the table is left unopened. Pass `tableDecider` for commitments; its decks cannot be stacked. */
  constructor(
    options: Partial<NewTable> | null = {},
    readonly random: Random = seededRandom(1),
    readonly decider = deciderWith(PLAIN_SHUFFLER),
  ) {
    if (options === null) return;
    const body: NewTable = {
      name: 'Test',
      gameType: 'TEXAS_HOLDEM',
      smallBlind: 10,
      bigBlind: 20,
      minBuyIn: 1,
      ...options,
    };
    this.send({ $case: 'open', value: openingOf(body, HOST.playerId) });
  }

  get view(): TableView {
    return this.feed.view;
  }

  get isPlaying(): boolean {
    return runningHand(this.state) !== undefined;
  }

  /** The seat that is asked to act. */
  get actor(): number | undefined {
    return this.view.actor?.seat;
  }

  get legal(): LegalAction[] {
    return this.feed.prompt?.legal ?? [];
  }

  /** The bet or raise on offer. */
  get wager(): LegalAction | undefined {
    return this.legal.find(({ action }) => action === 'bet' || action === 'raise');
  }

  /** The face-down cards that a seat's player has been told of. */
  cardsOf(seat: number): string[] {
    const playerId = this.view.seats.find((each) => each.seat === seat)?.player.id ?? '';
    return this.feed.holeCards[playerId]?.cards ?? [];
  }

  get stacks(): number[] {
    return this.view.seats.map(({ stack }) => stack);
  }

  /** Why the command would be refused. It is not carried out. */
  refusalOf(command: Command): Refusal | undefined {
    const decision = this.decider.decide(this.state, { command }, this.#moment(DRY_RANDOM));
    return decision.ok ? undefined : decision.refusal;
  }

  /** Carries a command out, or gives the refusal. Events pass through their stored form. */
  attempt(command: Command, random = this.random): PokerEvent[] | Refusal {
    const decision = this.decider.decide(this.state, { command }, this.#moment(random));
    if (!decision.ok) return decision.refusal;
    this.decided = decision.state;
    if (decision.events.length > 0) this.#version++;
    return decision.events.map((decided, index) => {
      const event = TableEvent.decode(TableEvent.encode(decided).finish());
      const place = { version: this.#version, index };
      this.log.push({ event, place });
      this.state = tableDecider.evolve(this.state, event, place);
      const { feed, messages } = advanceFeed(this.feed, event, place, this.nowMs);
      this.feed = feed;
      this.messages.push(...messages);
      if (event.event?.$case === 'handStarted') this.hands.push([]);
      if (belongsToHand(event)) this.hands.at(-1)!.push(event);
      return event.event!;
    });
  }

  send(command: Command, random = this.random): PokerEvent[] {
    const outcome = this.attempt(command, random);
    if (!Array.isArray(outcome)) throw new Error(`${outcome.code}: ${outcome.message}`);
    return outcome;
  }

  /** The wallet answers the oldest open buy-in. */
  answer(refusal?: Refusal): PokerEvent[] {
    return this.send({ $case: 'buyInAnswered', value: { request: this.state.buyIns[0]?.place, refusal } });
  }

  sit(seat: number, buyIn: number, waitForBigBlind = false): this {
    this.send(joining(seat, buyIn, waitForBigBlind));
    this.answer();
    return this;
  }

  /** Seats players from seat 1. */
  seat(...stacks: number[]): this {
    stacks.forEach((stack, index) => this.sit(index + 1, stack));
    return this;
  }

  /** Moves the clock to the next deadline. */
  wake(random = this.random): PokerEvent[] {
    this.nowMs = Math.max(this.nowMs, tableDecider.nextDeadline(this.state) ?? 0);
    return this.send({ $case: 'wake', value: {} }, random);
  }

  /** `cards` go to each player in seat order, a street at a time, and then to the board. */
  deal(cards?: string): this {
    const { settings, dealAtMs } = this.state;
    if (dealAtMs === null) throw new Error('No deal is due.');
    const { deck } = VARIANTS[variantAt(settings, nextPlace(this.state).index)];
    this.nowMs = Math.max(this.nowMs, dealAtMs);
    this.wake(cards === undefined ? this.random : stacked(deck, cards));
    return this;
  }

  /** The command for a move such as `raise 60` or `draw 2c Kd`, by whoever is asked. */
  move(move: string): Command {
    const [action = '', ...cards] = move.split(' ');
    const { playerId = '', turn = 0 } = this.feed.prompt ?? {};
    if (action === 'draw') return { $case: 'act', value: { playerId, turn, action, discards: { cards } } };
    const [amount] = cards;
    return { $case: 'act', value: { playerId, turn, action, amount: amount ? Number(amount) : undefined } };
  }

  /** Plays moves such as `call, raise 60, fold`. */
  play(moves: string): this {
    for (const move of moves.split(', ')) this.send(this.move(move));
    return this;
  }

  /** Everyone checks, calls or stands pat until the hand is over, or until that street's betting starts. */
  callDown(street?: string): this {
    while (this.isPlaying && this.view.street !== street) this.play((this.legal[1] ?? this.legal[0]!).action);
    return this;
  }

  foldAround(): this {
    while (this.isPlaying) this.play('fold');
    return this;
  }

  /** A command that names only its player. */
  ask($case: 'leave' | 'sitOut' | 'sitIn' | 'timeBank', seat: number): PokerEvent[] {
    return this.send({ $case, value: { playerId: `p${seat}` } });
  }

  prefer(seat: number, change: { straddle?: boolean; runItTwice?: boolean; topUpTo?: number }): this {
    this.send({ $case: 'setPreferences', value: { playerId: `p${seat}`, ...change } });
    return this;
  }

  /** The latest hand's public messages of one type. */
  told<Type extends PublicEvent['type']>(type: Type): Extract<PublicEvent, { type: Type }>[] {
    return this.messages
      .map(({ message }) => message)
      .filter((message) => message.handNumber === this.view.handNumber)
      .filter((message): message is Extract<PublicEvent, { type: Type }> => message.type === type);
  }

  /** The latest hand's forced bets, as in `2 small_blind 10`. */
  get posted(): string[] {
    return this.told('forced_bets').flatMap(({ bets }) =>
      bets.map((bet) => `${bet.seat} ${bet.type} ${bet.amount}`),
    );
  }

  #moment(random: Random) {
    return {
      commandId: `command-${this.#version + 1}`,
      version: this.#version + 1,
      nowMs: this.nowMs,
      random,
      maintenance: this.maintenance,
    };
  }
}

export function joining(seat: number, buyIn: number, waitForBigBlind = false): Command {
  const playerId = `p${seat}`;
  return {
    $case: 'join',
    value: { playerId, name: `Player ${seat}`, isBot: false, buyIn, seat, waitForBigBlind },
  };
}
