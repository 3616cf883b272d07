import { type Outcome, refuse, type Refused } from '@cardroom/contracts';
import { fnv1a } from '@cardroom/decider';

interface Versioned {
  readonly version: number;
}

/** What is kept only in Postgres has no log to count in, so its version is a digest of what an edit can change. */
export function versionOf(content: unknown): number {
  return fnv1a(JSON.stringify(content));
}

/**
 * Refuses an edit that was made from an outdated version. A retry, which finds its own change stored, is not
 * refused.
 */
export function whyStale(
  noun: string,
  editedFrom: number | undefined,
  stored: Versioned,
  edited: Versioned,
): Refused | undefined {
  return editedFrom === undefined || editedFrom === stored.version || edited.version === stored.version
    ? undefined
    : refuse('STALE_EDIT', `Someone else has changed this ${noun}. Open it again, and make your edit there.`);
}

/** Returns what a creation stored, or refuses if an earlier, different creation had the same command id. */
export function unlessReused<Saved extends Versioned>(
  noun: string,
  stored: Outcome<Saved>,
  sent: Versioned,
): Outcome<Saved> {
  return !stored.ok || stored.value.version === sent.version
    ? stored
    : refuse('ID_REUSED', `That key was used for another ${noun}. Send this one under a new key.`);
}
