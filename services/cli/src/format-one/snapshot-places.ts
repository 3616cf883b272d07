import { aggregateIdIn, bytesOf, Snapshot } from '@cardroom/contracts';
import { inGroups, type Stored, type Stream } from '@cardroom/event-log';
import type { ConvertedMessage } from './convert.js';

/** A snapshot can be large. */
const SNAPSHOTS_AT_ONCE = 16;

function snapshotIn({ bytes }: Stored): Snapshot | undefined {
  try {
    return Snapshot.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Names the commit that a snapshot, or a further part of one, was taken at. */
function commitNameOf({ subject }: Stored, { version }: Snapshot): string {
  return `${aggregateIdIn(subject).replace(/~\d+$/, '')}:${version}`;
}

/** Points one log's snapshots at their commits' new sequences. The sequence lies outside the sealed part. */
export class SnapshotPlaces {
  private readonly subjects: string[] = [];
  private readonly commits = new Map<string, { from: number; to: number } | undefined>();

  private constructor(private readonly stream: Stream) {}

  static async of(log: string, stream: Stream): Promise<SnapshotPlaces> {
    const places = new SnapshotPlaces(stream);
    for await (const stored of stream.read(`snapshot.${log}.*`, 0, SNAPSHOTS_AT_ONCE)) {
      const snapshot = snapshotIn(stored);
      places.subjects.push(stored.subject);
      if (snapshot) places.commits.set(commitNameOf(stored, snapshot), undefined);
    }
    return places;
  }

  see({ commit, old, sequence }: ConvertedMessage): void {
    const name = commit && `${commit.aggregateId}:${commit.version}`;
    if (name && this.commits.has(name)) this.commits.set(name, { from: old.sequence, to: sequence });
  }

  /**
   * Rewrites each snapshot's sequence. A snapshot whose commit the log has lost is removed, so its aggregate is
   * loaded from the log.
   */
  async move(): Promise<void> {
    const { stream } = this;
    await inGroups(this.subjects, SNAPSHOTS_AT_ONCE, async (subject) => {
      const stored = await stream.last(subject);
      if (!stored) return;
      const snapshot = snapshotIn(stored);
      const commit = snapshot && this.commits.get(commitNameOf(stored, snapshot));
      if (!snapshot || !commit || ![commit.from, commit.to].includes(snapshot.sequence))
        await stream.remove(stored.sequence);
      else if (snapshot.sequence !== commit.to)
        await stream.put(subject, bytesOf(Snapshot, { ...snapshot, sequence: commit.to }));
    });
  }
}
