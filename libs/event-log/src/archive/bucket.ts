/** Where the archive's segments are kept. A key is words, dots and dashes, between slashes. */
export interface Bucket {
  /** The bucket's location, for error messages. It holds no secret. */
  readonly where: string;
  /** Gives nothing only if the store says that it has no such key. Any other failure throws. */
  get(key: string): Promise<Uint8Array | undefined>;
  /** Returns once the bytes would outlive a loss of power. A reader sees all of them or none. */
  put(key: string, bytes: Uint8Array): Promise<void>;
}
