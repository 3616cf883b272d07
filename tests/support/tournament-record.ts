import assert from 'node:assert/strict';
import { SEATING_LOG, seatingLog, type TournamentEvent } from '@cardroom/contracts/seating';
import { type HandStarted, LeaveReason, TABLE_LOG, type TableEvent } from '@cardroom/contracts/table';
import { tableLog } from '@cardroom/contracts/table-service';
import { EventStore, Log } from '@cardroom/event-log';
import { connectNats, createLogger } from '@cardroom/service-kit';
import type { Platform } from './platform.js';

/**
 * What the logs say of one online tournament without re-entries. It follows each player from table to table, by
 * none of the product's rules, and throws where a hand makes a chip, a chip is lost or a player is in two places.
 * Chips that come to a player from outside the hands are listed in `bought`.
 */
export class TournamentRecord {
  /** Of every player who has sat down. */
  readonly stacks = new Map<string, number>();
  /** The table of each player who is at one. */
  readonly seated = new Map<string, string>();
  /** What each player was given at a table, or on the way to one. */
  readonly bought = new Map<string, number>();
  readonly bigBlinds = new Set<number>();
  /** Each hand of hand-for-hand, in the order of their ends. */
  readonly rounds: { round: number; tableId: string }[] = [];
  readonly decisions: NonNullable<TournamentEvent['event']>[] = [];
  readonly tally = { hands: 0, actions: 0, timeouts: 0, moves: 0, largestMessageBytes: 0 };
  readonly #hands = new Map<string, HandStarted>();

  private constructor(private readonly startingStack: number) {}

  static async read(platform: Platform, tournamentId: string, startingStack: number) {
    const record = new TournamentRecord(startingStack);
    const nats = await connectNats('test', (await platform.status()).natsUrl);
    try {
      const store = new EventStore(nats, 1, createLogger('test', 'silent'));
      const tables = new Log(tableLog, await store.log(TABLE_LOG));
      const ownTables = new Set<string>();
      for (const { aggregateId, events } of await record.#commitsOf(tables)) {
        for (const { event } of events) {
          const isOpening = event.event?.$case === 'tableOpened' && event.event.value.settings?.tournamentId;
          if (isOpening === tournamentId) ownTables.add(aggregateId);
          if (ownTables.has(aggregateId)) record.#follow(aggregateId, event);
        }
      }
      const seating = new Log(seatingLog, await store.log(SEATING_LOG));
      for (const { aggregateId, events } of await record.#commitsOf(seating))
        if (aggregateId === tournamentId)
          record.decisions.push(...events.flatMap(({ event }) => event.event ?? []));
    } finally {
      await nats.close();
    }
    return record;
  }

  /** Those who have chips, and how many. */
  get survivors(): [playerId: string, stack: number][] {
    return [...this.stacks].filter(([, stack]) => stack > 0);
  }

  count(kind: NonNullable<TournamentEvent['event']>['$case']): number {
    return this.decisions.filter(({ $case }) => $case === kind).length;
  }

  /** How many players were left before and after the hand that took the field into the money. */
  bubbleHand(paidPlaces: number): [before: number, after: number] {
    let left = this.stacks.size;
    for (const { $case, value } of this.decisions) {
      if ($case !== 'playersBusted') continue;
      if (left - value.busts.length <= paidPlaces) return [left, left - value.busts.length];
      left -= value.busts.length;
    }
    throw new Error('The field never came into the money.');
  }

  /** By their time, since a player's tables may be in different shards. */
  async #commitsOf<Event>(log: Log<Event>) {
    const commits = [];
    for (const shard of log.shards) {
      for await (const stored of shard.read(shard.everything, 0)) {
        this.tally.largestMessageBytes = Math.max(this.tally.largestMessageBytes, stored.bytes.length);
        commits.push(log.decode(stored));
      }
    }
    return commits.sort((a, b) => a.atMs - b.atMs);
  }

  #buy(playerId: string, chips: number): void {
    for (const counts of [this.bought, this.stacks])
      counts.set(playerId, (counts.get(playerId) ?? 0) + chips);
  }

  #follow(tableId: string, { event }: TableEvent): void {
    switch (event?.$case) {
      case 'playerSeated': {
        const { playerId, stack } = event.value;
        assert.equal(this.seated.get(playerId), undefined, `${playerId} sits down at ${tableId} too`);
        const had = this.stacks.get(playerId) ?? this.startingStack;
        assert.ok(stack >= had, `${playerId} had ${had} and arrives with ${stack}`);
        if (stack > had) this.#buy(playerId, stack - had);
        this.seated.set(playerId, tableId);
        this.stacks.set(playerId, stack);
        return;
      }
      case 'chipsAdded':
        assert.ok(
          !this.#hands.has(tableId),
          `${event.value.playerId} gets chips during a hand at ${tableId}`,
        );
        this.#buy(event.value.playerId, event.value.amount);
        return;
      case 'handStarted':
        for (const { playerId, stack } of event.value.players)
          assert.deepEqual([tableId, stack], [this.seated.get(playerId), this.stacks.get(playerId)]);
        this.#hands.set(tableId, event.value);
        this.bigBlinds.add(event.value.settings!.bigBlind);
        return;
      case 'playerActed':
        this.tally.actions++;
        if (event.value.timedOut) this.tally.timeouts++;
        return;
      case 'handSettled': {
        let made = 0;
        for (const { seat, playerId, stack } of this.#hands.get(tableId)!.players) {
          const after = event.value.stacks.find((each) => each.seat === seat)!.amount;
          made += after - stack;
          this.stacks.set(playerId, after);
        }
        assert.equal(made, 0, `Chips made in hand ${event.value.handNumber} at ${tableId}`);
        this.#hands.delete(tableId);
        this.tally.hands++;
        return;
      }
      case 'playerReleased': {
        const { playerId, stack, reason } = event.value;
        assert.ok(!this.#hands.has(tableId), `${playerId} leaves ${tableId} during a hand`);
        assert.equal(stack, this.stacks.get(playerId), `${playerId}'s stack on leaving`);
        this.seated.delete(playerId);
        if (reason === LeaveReason.MOVED) this.tally.moves++;
        return;
      }
      case 'reportFiled':
        if (event.value.round > 0) this.rounds.push({ round: event.value.round, tableId });
        return;
      default:
    }
  }
}
