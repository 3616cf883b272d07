import { type LogName, Presence, presenceSubjectOf } from '@cardroom/contracts';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';

/**
 * Tells a service who is watching its aggregates through this gateway. Nothing is sent when a player leaves: they
 * are no longer named.
 */
@Injectable()
export class Attendance {
  /** By subject, with one entry for each socket. */
  private readonly watching = new Map<string, Set<{ readonly playerId: string }>>();

  constructor(private readonly bus: Bus) {}

  /** Counts the player as present until the returned function is called. */
  mark(log: LogName, aggregateId: string, playerId: string): () => void {
    const subject = presenceSubjectOf(log, aggregateId);
    const entry = { playerId };
    const present = this.watching.get(subject) ?? new Set();
    this.watching.set(subject, present.add(entry));
    return () => {
      present.delete(entry);
      if (present.size === 0) this.watching.delete(subject);
    };
  }

  announce(): void {
    for (const [subject, present] of this.watching)
      this.bus.publish(subject, Presence, { playerIds: [...present].map(({ playerId }) => playerId) });
  }
}
