import { Child, type Command } from './child.js';
import type { Reaper } from './reaper.js';

const DELAY_MIN_MS = 100;
const DELAY_MAX_MS = 5000;
/** A run this long counts as a recovery, so the restart delay begins again from its minimum. */
const STEADY_MS = 10_000;

interface Watcher {
  onLine(line: string): void;
  onSpawn(pid: number, restarts: number): void;
  onDeath(how: string, child: Child, delayMs: number): void;
}

function restartDelayMs(quickDeaths: number): number {
  return Math.min(DELAY_MIN_MS * 2 ** quickDeaths, DELAY_MAX_MS);
}

/** Keeps one command running until it is stopped. */
export class Supervised {
  private current: Child;
  private restarts = 0;
  private quickDeaths = 0;
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(
    private readonly command: Command,
    private readonly reaper: Reaper,
    private readonly watcher: Watcher,
  ) {
    this.current = this.spawn();
  }

  get child(): Child {
    return this.current;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.current.stop();
  }

  private spawn(): Child {
    const child = new Child(this.command, this.reaper, (line) => this.watcher.onLine(line));
    const began = performance.now();
    if (child.pid !== undefined) this.watcher.onSpawn(child.pid, this.restarts);
    void child.ended.then((how) => {
      if (this.stopped) return;
      if (performance.now() - began > STEADY_MS) this.quickDeaths = 0;
      const delayMs = restartDelayMs(this.quickDeaths++);
      this.timer = setTimeout(() => {
        this.restarts++;
        this.current = this.spawn();
      }, delayMs);
      this.watcher.onDeath(how, child, delayMs);
    });
    return child;
  }
}
