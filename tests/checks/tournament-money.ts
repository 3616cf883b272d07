// What each wallet should make of a tournament, by its settings and its play. Of its payments, only the prizes are read.
import { Purchase, type Settings, type TournamentEvent } from '@cardroom/contracts/seating';
import type { Committed } from '@cardroom/event-log';
import { eventsIn, type Net } from './logs.js';

type Event = NonNullable<TournamentEvent['event']>;

/** One online tournament's money and chips, counted by none of the product's rules. */
export class TournamentMoney {
  /** What each wallet has gained or lost. */
  readonly nets = new Map<string, number>();
  readonly findings: string[] = [];
  #settings!: Settings;
  /** What cancelling gives back, without the bounties. */
  readonly #refundable = new Map<string, number>();
  /** The bounty on each player who is still in. */
  readonly #heads = new Map<string, number>();
  readonly #prizes = new Map<string, number>();
  #pool = 0;
  #overlay = 0;
  #chips = 0;

  constructor(
    private readonly id: string,
    events: readonly Event[],
  ) {
    for (const event of events) this.#follow(event);
    if (events.some(({ $case }) => $case === 'finished')) this.#checkPrizes(events);
    else this.#expect('overlay before any prize', this.#prizes.size === 0 ? this.#overlay : 0, 0);
  }

  #follow({ $case, value }: Event): void {
    if ($case === 'created') this.#settings = value.settings!;
    const { rebuy, addOn, startingStack } = this.#settings;
    switch ($case) {
      case 'settingsChanged':
        this.#settings = value;
        return;
      case 'entryAccepted':
        this.#enter(value.playerId, 1);
        this.#chips += startingStack;
        return;
      case 'playerWithdrawn':
        this.#enter(value.playerId, -1);
        this.#chips -= startingStack;
        return;
      case 'chipsBought': {
        const { cost, chips } = (value.purchase === Purchase.REBUY ? rebuy : addOn)!;
        this.#charge(value.playerId, cost, 0);
        this.#chips += chips;
        return;
      }
      case 'playersBusted':
        for (const { playerId, by } of value.busts) this.#knockOut(playerId, by);
        return;
      case 'stacksCounted':
        return this.#expect(
          'chips at the final table',
          sum(value.stacks.map(({ amount }) => amount)),
          this.#chips,
        );
      case 'overlayPaid':
        this.#overlay += value.amount;
        return;
      case 'prizePaid':
        for (const chips of [this.nets, this.#prizes]) add(chips, value.playerId, value.amount);
        return;
      case 'cancelled':
      case 'finished':
        for (const [playerId, chips] of [...this.#heads, ...($case === 'cancelled' ? this.#refundable : [])])
          add(this.nets, playerId, chips);
        return;
      default:
    }
  }

  #charge(playerId: string, toPool: number, fee: number): void {
    add(this.nets, playerId, -toPool - fee);
    add(this.#refundable, playerId, toPool + fee);
    this.#pool += toPool;
  }

  #enter(playerId: string, sign: 1 | -1): void {
    const { buyIn, fee, bounty } = this.#settings;
    this.#charge(playerId, sign * buyIn, sign * fee);
    add(this.nets, playerId, -sign * (bounty?.amount ?? 0));
    add(this.#heads, playerId, sign * (bounty?.amount ?? 0));
  }

  /** A bounty is dealt out a chip at a time. A winner who has gone out since has no head for a half to join. */
  #knockOut(playerId: string, by: readonly string[]): void {
    const head = this.#heads.get(playerId)!;
    this.#heads.delete(playerId);
    for (const [at, winner] of by.entries()) {
      const share = Math.ceil((head - at) / by.length);
      const kept = this.#settings.bounty?.progressive && this.#heads.has(winner) ? Math.ceil(share / 2) : 0;
      add(this.nets, winner, share - kept);
      if (kept > 0) add(this.#heads, winner, kept);
    }
  }

  #checkPrizes(events: readonly Event[]): void {
    const promised = Math.max(this.#pool, this.#settings.guarantee ?? 0);
    this.#expect('prizes', sum([...this.#prizes.values()]), promised);
    this.#expect('overlay', this.#overlay, promised - this.#pool);
    const deal = events.find((event) => event.$case === 'dealMade')?.value;
    const { winnerId } = events.find((event) => event.$case === 'finished')!.value;
    for (const { playerId, amount } of deal?.shares ?? []) {
      const agreed = amount + (playerId === winnerId ? deal!.forWinner : 0);
      this.#expect(`${playerId}'s part of the deal`, this.#prizes.get(playerId) ?? 0, agreed);
    }
  }

  #expect(what: string, logged: number, counted: number): void {
    if (logged !== counted)
      this.findings.push(`${this.id} has ${logged} for ${what}, and should have ${counted}.`);
  }
}

export function tournamentMoneyIn(commits: readonly Committed<TournamentEvent>[]): TournamentMoney[] {
  const byId = new Map<string, Event[]>();
  for (const { id, event } of eventsIn(commits)) {
    if (!byId.has(id)) byId.set(id, []);
    if (event) byId.get(id)!.push(event);
  }
  return [...byId].map(([id, events]) => new TournamentMoney(id, events));
}

export function tournamentNets(commits: readonly Committed<TournamentEvent>[]): Net[] {
  return tournamentMoneyIn(commits).flatMap(({ nets }) => [...nets]);
}

function add(chips: Map<string, number>, playerId: string, amount: number): void {
  chips.set(playerId, (chips.get(playerId) ?? 0) + amount);
}

function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
