const SAMPLES_MAX = 5;

/** The server's time, by which deadlines are set. */
export class ServerClock {
  #samples: { offsetMs: number; roundTripMs: number }[] = [];

  /**
   * The server's clock minus this machine's, measured on the quickest recent round trip, which is the most accurate.
   */
  get offsetMs(): number {
    return this.#samples.toSorted((a, b) => a.roundTripMs - b.roundTripMs)[0]?.offsetMs ?? 0;
  }

  now(): number {
    return Date.now() + this.offsetMs;
  }

  sample(sentAt: number, serverTime: number): void {
    const roundTripMs = Date.now() - sentAt;
    const offsetMs = Math.round(serverTime - sentAt - roundTripMs / 2);
    this.#samples = [{ offsetMs, roundTripMs }, ...this.#samples].slice(0, SAMPLES_MAX);
  }
}
