export interface Stored {
  readonly subject: string;
  readonly sequence: number;
  readonly bytes: Uint8Array;
}

/** The sequences that a stream spans. After damage to one of its files, `messages` is less than `upTo - after`. */
export interface Extent {
  /** Every message up to here has gone. */
  readonly after: number;
  readonly upTo: number;
  readonly messages: number;
}

/** All that this library asks of a durable stream. No read gives less than the stream's leader has, or anything twice. */
export interface Stream {
  /**
   * Stores a message and gives its sequence. With `expected`, only if that is still the subject's last
   * sequence (0 for none). A throw means that the message may or may not have been stored.
   */
  put(subject: string, bytes: Uint8Array, expected?: number): Promise<number | 'conflict'>;
  last(subject: string): Promise<Stored | undefined>;
  /** Does nothing if the message has gone already. */
  remove(sequence: number): Promise<void>;
  at(sequence: number): Promise<Stored | undefined>;
  /** The sequence of the last message that it holds. */
  head(): Promise<number>;
  extent(): Promise<Extent>;
  /** Removes every message up to and including a sequence. Only the operator's login may. */
  trim(upTo: number): Promise<void>;
  subjects(filter: string): Promise<string[]>;
  /**
   * What matches `filter` after a sequence, up to the last such message at the time of the call. Where messages are
   * large, `batchMax` lowers how many may wait in memory.
   */
  read(filter: string, after: number, batchMax?: number): AsyncIterable<Stored>;
  /** Everything after a sequence, in batches, until aborted. While it is quiet, an empty batch a second. */
  follow(after: number, signal: AbortSignal): AsyncIterable<readonly Stored[]>;
}
