import { randomUUID } from 'node:crypto';
import { aggregateIdIn, type LogName } from '@cardroom/contracts';
import { subjectOf } from './partitions.js';
import type { Stream } from './stream.js';

/** An owner sends no append under a claim that is older than this. */
export const CLAIM_USE_MS = 60_000;
/** A claim expires after this long. By then NATS has dropped any owner that froze with its append still unsent. */
const CLAIM_LIFE_MS = 15 * 60_000;

/**
 * A durable list of the aggregates that need an owner's attention, because they have a deadline or an unfinished step.
 * A new owner reads it to know what to wake. It also holds the claims that stop the archiver from trimming.
 */
export class ActiveSet {
  constructor(
    private readonly log: LogName,
    private readonly stream: Stream,
  ) {}

  /**
   * Adds an aggregate, and returns the ticket that `leave` takes. Entering again voids older tickets, so a stale owner
   * cannot remove the newer entry.
   */
  enter(aggregateId: string): Promise<number> {
    return this.put(`active.${subjectOf(this.log, aggregateId)}`);
  }

  leave(ticket: number): Promise<void> {
    return this.stream.remove(ticket);
  }

  async list(partition: number): Promise<string[]> {
    return (await this.stream.subjects(`active.${this.log}.${partition}.*`)).map(aggregateIdIn);
  }

  /**
   * Keeps an aggregate's commits from being trimmed, until its ticket leaves. A subject that has been trimmed away
   * looks new to the guard, so an append that expects a new subject needs this.
   */
  claim(aggregateId: string): Promise<number> {
    return this.put(`active.${this.log}.claim.${aggregateId}~${Date.now()}~${randomUUID()}`);
  }

  /** The ids of the aggregates with a live claim. Expired claims, which dead owners left, are removed on the way. */
  async claimed(): Promise<string[]> {
    const ids: string[] = [];
    for (const subject of await this.stream.subjects(`active.${this.log}.claim.*`)) {
      const [id = '', atMs] = aggregateIdIn(subject).split('~');
      if (Date.now() - Number(atMs) < CLAIM_LIFE_MS) {
        ids.push(id);
        continue;
      }
      const claim = await this.stream.last(subject);
      if (claim) await this.leave(claim.sequence);
    }
    return ids;
  }

  private async put(subject: string): Promise<number> {
    const ticket = await this.stream.put(subject, new Uint8Array());
    if (ticket === 'conflict') throw new Error('An unguarded write met a conflict.');
    return ticket;
  }
}
