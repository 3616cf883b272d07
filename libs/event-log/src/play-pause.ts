import { PAUSE_MAX_MS } from '@cardroom/contracts';

/** A short pause in play, which ends by itself. */
export class PlayPause {
  /** Resolves when the pause ends. Undefined while there is no pause. */
  over: Promise<void> | undefined;
  private release: (() => void) | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** `onEnd` runs before anything that was waiting. */
  constructor(private readonly onEnd: () => void) {}

  /**
   * Starts a pause, or ends it if `ms` is 0. A pause under way is never extended, so that held commands do not time
   * out.
   */
  lastFor(ms: number): void {
    if (!(ms > 0)) return this.end();
    if (this.over) return;
    this.over = new Promise((resolve) => (this.release = resolve));
    this.timer = setTimeout(() => this.end(), Math.min(ms, PAUSE_MAX_MS));
  }

  private end(): void {
    if (!this.over) return;
    clearTimeout(this.timer);
    this.over = undefined;
    this.onEnd();
    this.release?.();
  }
}
