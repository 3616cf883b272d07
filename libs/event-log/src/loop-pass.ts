import { setImmediate } from 'node:timers/promises';

/**
 * Lets callers wait for the end of this pass of the event loop, so that what they then send to NATS leaves in one
 * write.
 */
export class LoopPass {
  private ending: Promise<void> | undefined;

  ends(): Promise<void> {
    return (this.ending ??= setImmediate().then(() => void (this.ending = undefined)));
  }
}
