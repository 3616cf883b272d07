import { type EncodedFrame, type TopicName, topicSubjectOf, type Update } from '@cardroom/contracts/topics';
import { markInTrace } from '@cardroom/event-log';

/** An update is kept this long, for a viewer whose picture turns out to be older than it. */
const RECENT_MS = 3000;
const RECENT_MAX = 64;
/** A frame that may wait is sent at most so often, and less often as its audience grows. */
const THIN_GAP_MS = { least: 100, most: 5000 };
const THIN_BYTES_PER_MS = 4000;
/** Public frames for more watchers than this give way to other messages. */
const CROWD_OVER = 50;

export interface Watcher {
  readonly playerId: string;
  sendEncoded(json: Buffer, isForCrowd?: boolean): void;
  unwatch(subject: string): void;
}

interface WatcherState {
  /** The version that the watcher has been brought to. */
  version: number;
  /** The version of the last frame that it was sent. */
  sentVersion: number;
  /** While set, the watcher's messages gather here. */
  held?: Buffer[];
}

export function isFor({ to, except }: EncodedFrame, playerId: string): boolean {
  return to === undefined ? !except.includes(playerId) : to === playerId;
}

/** The sockets of one gateway that follow one topic. Each gets each update once, and in order. */
export class Topic {
  /** The version of the watcher who is furthest behind. */
  version = Infinity;
  /** The highest version that is known to exist. */
  latest = 0;
  private readonly watchers = new Map<Watcher, WatcherState>();
  private readonly recent: { readonly update: Update; readonly atMs: number }[] = [];
  private waiting: { readonly frame: EncodedFrame; readonly version: number } | undefined;
  private isResting = false;

  constructor(private readonly name: TopicName) {}

  get hasGap(): boolean {
    return this.version < this.latest;
  }

  /** Starts a watcher, or starts it again, from a picture. A topic without versions has none. */
  add(watcher: Watcher, picture?: Update): void {
    const version = picture?.version ?? 0;
    this.watchers.set(watcher, { version, sentVersion: version });
    if (!picture) return;
    this.send(picture, [watcher]);
    this.version = Math.min(this.version, version);
    this.latest = Math.max(this.latest, version);
    this.advance();
  }

  remove(watcher: Watcher): void {
    this.watchers.delete(watcher);
  }

  /** Sends a watcher some messages once they are known, ahead of all that is heard meanwhile. */
  async sendFirst(watcher: Watcher, coming: Promise<readonly Buffer[]>): Promise<void> {
    const state = this.watchers.get(watcher);
    if (!state || state.held) return;
    state.held = [];
    const messages = [...(await coming), ...state.held];
    delete state.held;
    if (this.watchers.get(watcher) === state) for (const json of messages) watcher.sendEncoded(json, true);
  }

  hear(update: Update): void {
    if (update.version === 0) return this.send(update, [...this.watchers.keys()]);
    const { recent } = this;
    const atMs = Date.now();
    recent.push({ update, atMs });
    while (recent.length > RECENT_MAX || (recent[0]?.atMs ?? atMs) < atMs - RECENT_MS) recent.shift();
    this.latest = Math.max(this.latest, update.version);
    this.advance();
    markInTrace(`fan-out ${this.name.kind}`, update.traceparent, atMs);
  }

  private advance(): void {
    while (this.hasGap) {
      const next = this.recent.findLast(({ update }) => follows(update, this.version))?.update;
      if (!next) return;
      const due: Watcher[] = [];
      for (const [watcher, state] of this.watchers) {
        if (!follows(next, state.version)) continue;
        state.version = next.version;
        due.push(watcher);
      }
      this.version = next.version;
      this.send(next, due);
    }
  }

  private send({ frames, version }: Update, watchers: readonly Watcher[]): void {
    for (const frame of frames) {
      if (frame.mayWait) this.waiting = { frame, version };
      else for (const watcher of watchers) this.sendFrame(watcher, frame, version);
    }
    this.sendWaiting();
  }

  private sendFrame(watcher: Watcher, frame: EncodedFrame, version: number): void {
    const state = isFor(frame, watcher.playerId) && this.watchers.get(watcher);
    if (!state) return;
    state.sentVersion = version;
    if (state.held) state.held.push(frame.json as Buffer);
    else watcher.sendEncoded(frame.json as Buffer, frame.to === undefined && this.watchers.size > CROWD_OVER);
    if (frame.endsWatch) watcher.unwatch(topicSubjectOf(this.name));
  }

  private sendWaiting(): void {
    if (!this.waiting || this.isResting) return;
    const { frame, version } = this.waiting;
    [this.waiting, this.isResting] = [undefined, true];
    for (const [watcher, { sentVersion }] of this.watchers)
      if (sentVersion < version) this.sendFrame(watcher, frame, version);
    const gapMs = (this.watchers.size * frame.json.length) / THIN_BYTES_PER_MS;
    setTimeout(
      () => {
        this.isResting = false;
        this.sendWaiting();
      },
      Math.min(Math.max(gapMs, THIN_GAP_MS.least), THIN_GAP_MS.most),
    ).unref();
  }
}

function follows(update: Update, version: number): boolean {
  return update.from <= version && version < update.version;
}
