import { bytesOf, Parked, parkedSubjectOf } from '@cardroom/contracts';
import type { Stream } from '@cardroom/event-log';
import type { ConvertedMessage } from './convert.js';

/** A note's new number may be another's old one, so the new notes wait under this name until all are written. */
const WAITING = 'format-one';

/** Renumbers the notes of one log's parked payments. Its other projections are rebuilt, and park afresh what still fails. */
export class ParkedPayments {
  private readonly renumbered: Parked[] = [];

  private constructor(
    private readonly stream: Stream,
    private readonly bySequence: ReadonlyMap<number, Parked>,
    private readonly shardCount: number,
  ) {}

  static async of(log: string, stream: Stream, shardCount: number): Promise<ParkedPayments> {
    const bySequence = new Map<number, Parked>();
    for await (const { bytes } of stream.read(parkedSubjectOf(`${log}-payments`, '*'), 0)) {
      const note = Parked.decode(bytes);
      bySequence.set(note.sequence, note);
    }
    return new ParkedPayments(stream, bySequence, shardCount);
  }

  see({ old, subject, shard, sequence }: ConvertedMessage): void {
    const note = this.bySequence.get(old.sequence);
    if (note?.subject === old.subject)
      this.renumbered.push({ ...note, subject, sequence: (sequence - 1) * this.shardCount + shard + 1 });
  }

  /** How many notes name a commit that the log has lost. */
  get lostCount(): number {
    return this.bySequence.size - this.renumbered.length;
  }

  async writeAside(): Promise<void> {
    for (const note of this.renumbered)
      await this.stream.put(`parked.${WAITING}.${note.projection}-${note.sequence}`, bytesOf(Parked, note));
  }
}

/** Puts the waiting notes in their places, and removes those up to `notesUpTo`: the old and the waiting. */
export async function replaceNotes(stream: Stream, notesUpTo: number): Promise<void> {
  for await (const { bytes } of stream.read(parkedSubjectOf(WAITING, '*'), 0)) {
    const { projection, sequence } = Parked.decode(bytes);
    await stream.put(parkedSubjectOf(projection, sequence), bytes);
  }
  if (notesUpTo > 0) await stream.trim(notesUpTo);
}
