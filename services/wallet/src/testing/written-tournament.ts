import {
  Purchase,
  SEATING_LOG,
  seatingLog,
  Settings,
  type TournamentEvent,
} from '@cardroom/contracts/seating';
import { type Cause, walletCalls } from '@cardroom/contracts/wallet';
import { Log, NO_COMMITS } from '@cardroom/event-log';
import { newId } from './books.js';
import type { Room } from './room.js';

type Event = NonNullable<TournamentEvent['event']>;

const PURCHASES = { rebuy: Purchase.REBUY, add_on: Purchase.ADD_ON };

/** Writes a tournament's log by hand, so that it can also say what the rules never would. */
export class WrittenTournament {
  readonly id = newId();
  readonly pool = `pool:${this.id}`;
  #head = NO_COMMITS;

  constructor(
    private readonly room: Room,
    readonly price: { buyIn: number; fee: number; bounty?: number } = { buyIn: 100, fee: 10 },
  ) {}

  /** One commit. It gives the place of the first event. */
  async write(...events: Event[]): Promise<Cause> {
    const log = new Log(seatingLog, await this.room.store.log(SEATING_LOG));
    const envelope = { commandId: newId(), commandDigest: 0, atMs: 1, traceparent: '', selfGuarded: false };
    const commit = await log.append(this.id, this.#head, {
      ...envelope,
      events: events.map((event) => ({ event })),
    });
    if (commit === 'conflict') throw new Error('Two writes raced.');
    this.#head = commit;
    return { log: SEATING_LOG, aggregateId: this.id, version: commit.version, index: 0 };
  }

  async create(change: Partial<Settings> = {}) {
    const settings = { ...Settings.decode(new Uint8Array()), name: 'Nightly', isOnline: true, ...change };
    await this.write({ $case: 'created', value: { id: this.id, atMs: 1, settings } });
    return settings;
  }

  /** Gives what the wallet is to be asked. */
  async request(playerId: string) {
    const { buyIn, fee, bounty = 0 } = this.price;
    const value = { playerId, name: playerId, isBot: false, commandId: newId(), ...this.price };
    return {
      cause: await this.write({ $case: 'entryRequested', value }),
      playerId,
      buyIn: buyIn + bounty,
      fee,
    };
  }

  async requestPurchase(playerId: string, kind: keyof typeof PURCHASES, buyIn: number) {
    const price = { playerId, buyIn, fee: 0 };
    const value = { ...price, name: playerId, isBot: false, commandId: newId(), purchase: PURCHASES[kind] };
    return { cause: await this.write({ $case: 'entryRequested', value }), ...price, kind };
  }

  accept({ cause: request, playerId }: { cause: Cause; playerId: string }) {
    return this.write({ $case: 'entryAccepted', value: { request, playerId, name: playerId, isBot: false } });
  }

  /** Enters a new player who has 1,000 chips, unless one is named. */
  async enter(playerId?: string) {
    const entry = await this.request(playerId ?? (await this.room.newPlayer(1000)));
    await this.room.must(walletCalls.entry, entry);
    await this.accept(entry);
    return entry.playerId;
  }

  async buy(playerId: string, kind: keyof typeof PURCHASES, cost: number) {
    const asked = await this.requestPurchase(playerId, kind, cost);
    await this.room.must(walletCalls.entry, asked);
    await this.write({
      $case: 'chipsBought',
      value: { playerId, purchase: PURCHASES[kind], request: asked.cause },
    });
  }

  refund(playerId: string, request?: Cause) {
    return this.write({ $case: 'entryRefunded', value: { playerId, ...this.price, request } });
  }

  pay(playerId: string, amount: number) {
    return this.write({ $case: 'prizePaid', value: { playerId, amount, place: 1 } });
  }

  payBounty(playerId: string, amount: number) {
    return this.write({ $case: 'bountyPaid', value: { playerId, amount, forPlayerId: playerId } });
  }

  payOverlay(amount: number) {
    return this.write({ $case: 'overlayPaid', value: { amount } });
  }

  finish(winnerId: string) {
    return this.write({ $case: 'finished', value: { winnerId } });
  }

  async differences(fromCheckpoint = false) {
    const { differences } = await this.room.reconcile(fromCheckpoint);
    return differences.filter(
      ({ cause, account }) => cause?.aggregateId === this.id || account === this.pool,
    );
  }
}
