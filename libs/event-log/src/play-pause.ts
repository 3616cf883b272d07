import { PAUSE_MAX_MS } from '@cardroom/contracts';

/** A short pause in play, which ends by itself. */
export class PlayPause {
  /** Present while it lasts. */
  over: Promise<void> | undefined;
  private release: (() => void) | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** `onEnd` runs before anything that was waiting. */
  constructor(private readonly onEnd: () => void) {}

  /** 0 ends it. One that is on is never made longer, so that nothing waits past its caller's patience. */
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
