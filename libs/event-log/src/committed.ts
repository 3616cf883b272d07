import type { Commit } from '@cardroom/contracts';
import type { PlacedEvent } from '@cardroom/decider';

/** An aggregate's last commit. The guard compares the stream's sequence, not the version. */
export interface Head {
  readonly version: number;
  readonly sequence: number;
}

export const NO_COMMITS: Head = { version: 0, sequence: 0 };

/** A commit at its place in the log. */
export class Committed<Event> implements Omit<Commit, 'entries'>, Head {
  readonly version: number;
  readonly commandId: string;
  readonly commandDigest: number;
  readonly atMs: number;
  readonly selfGuarded: boolean;
  readonly traceparent: string;
  readonly versionsSkipped: number | undefined;
  readonly effects: Uint8Array | undefined;
  readonly isOpen: boolean;
  readonly #open: () => readonly PlacedEvent<Event>[];
  #events: readonly PlacedEvent<Event>[] | undefined;

  constructor(
    readonly aggregateId: string,
    readonly sequence: number,
    commit: Omit<Commit, 'entries'>,
    open: () => readonly PlacedEvent<Event>[],
  ) {
    this.version = commit.version;
    this.commandId = commit.commandId;
    this.commandDigest = commit.commandDigest;
    this.atMs = commit.atMs;
    this.selfGuarded = commit.selfGuarded;
    this.traceparent = commit.traceparent;
    this.versionsSkipped = commit.versionsSkipped;
    this.effects = commit.effects;
    this.isOpen = commit.isOpen;
    this.#open = open;
  }

  /**
   * The events are unsealed and decoded on first access, which may throw. Events sealed for a purpose that this process
   * has no keys for are left out.
   */
  get events(): readonly PlacedEvent<Event>[] {
    return (this.#events ??= this.#open());
  }
}

/** Whether a commit is the next one after `version`, with none between. */
export function follows(commit: Pick<Commit, 'version' | 'versionsSkipped'>, version: number): boolean {
  return commit.version - (commit.versionsSkipped ?? 0) === version + 1;
}
