import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import { backoffMs, pause } from './waiting.js';
import {
  type Absence,
  afterBid,
  afterProbes,
  EMPTY_BOOK,
  fairShare,
  heldBy,
  type LeaseBook,
} from './lease-book.js';
import type { Probes } from './lease-probes.js';
import { counter } from './metrics.js';
import type { Stream } from './stream.js';

/** Leases only keep owners from colliding. It is the append guard that keeps a stale owner out. */
export interface Lease {
  readonly signal: AbortSignal;
  /** Checks the clock as well as `signal`, which has not yet fired in a process that has just woken from a freeze. */
  isHeld(): boolean;
}

/** Work for one instance at a time. It must return soon after its lease's signal; if it throws it is run again. */
export type Duty = (lease: Lease) => Promise<void>;

interface LeaseSettings {
  readonly service: string;
  readonly leaseMs: number;
  readonly stream: Stream;
  /** Without probes, a killed instance's duties wait for its leases to run out. */
  readonly probes?: Probes;
  readonly logger: Logger;
}

const LOOKS_PER_LEASE = 16;
const LOOK_MAX_MS = 250;
const RENEWALS_PER_LEASE = 4;
const BIDS_MAX = 5;
/** When a NATS server restarts, its clients have all subscribed again within this time of each other. */
const RECONNECT_MS = 700;
/** An orderly stop gives its leases back after this long, even if some duty has not ended yet. */
const HANDOVER_MS = 500;

const countTaken = counter('leases.taken', 'Duties that this instance has taken up');

/** Shares a service's duties (partitions and projections) evenly among its live instances. */
export class Leases {
  private readonly me = randomUUID();
  private readonly duties = new Map<string, Duty>();
  private readonly running = new Map<string, { stop: AbortController; ended: Promise<void> }>();
  private readonly handedOver = new Set<string>();
  private readonly leaving = new AbortController();
  private book = EMPTY_BOOK;
  private absences: Absence[] = [];
  private looking: Promise<void> | undefined;

  constructor(private readonly settings: LeaseSettings) {
    settings.probes?.answerAs(this.me);
  }

  /** Whether every duty had a live holder at the last look. */
  get areAllHeld(): boolean {
    return this.isAlive(this.me) && this.vacantCount === 0;
  }

  get vacantCount(): number {
    return [...this.duties.keys()].filter((duty) => !this.isAlive(this.book.holders[duty])).length;
  }

  get heldCount(): number {
    return this.running.size;
  }

  /** Every instance must share the same duties, before it starts. */
  share(name: string, duty: Duty): void {
    this.duties.set(name, duty);
  }

  start(): void {
    this.looking ??= this.keepLooking();
  }

  /** Ends the work and then gives the leases back, so that nobody waits for them to run out. */
  async stop(): Promise<void> {
    if (!this.looking) return;
    this.leaving.abort();
    await this.looking;
    this.stopAllBut([]);
    const ended = Promise.all([...this.running.values()].map((duty) => duty.ended));
    const allEnded = new AbortController();
    void ended.then(() => allEnded.abort());
    // One slow projection must not keep every table waiting. What it still writes is guarded, as after a freeze.
    await pause(HANDOVER_MS, allEnded.signal);
    await this.bid(0).catch((err: unknown) =>
      this.settings.logger.warn({ err }, 'The leases were not given back'),
    );
    await ended;
  }

  private get subject(): string {
    return `leases.${this.settings.service}`;
  }

  private get lookMs(): number {
    return Math.min(this.settings.leaseMs / LOOKS_PER_LEASE, LOOK_MAX_MS);
  }

  private isAlive(member: string | undefined): boolean {
    return member !== undefined && (this.book.members[member] ?? 0) > Date.now();
  }

  private async keepLooking(): Promise<void> {
    let failing = false;
    while (!this.leaving.signal.aborted) {
      const rested = pause(this.lookMs, this.leaving.signal);
      try {
        await this.look();
        failing = false;
      } catch (err) {
        if (!failing) this.settings.logger.warn({ err }, 'The leases could not be renewed');
        failing = true;
      }
      this.matchWorkToBook();
      await rested;
    }
  }

  private async look(): Promise<void> {
    const { leaseMs } = this.settings;
    const isJoining = this.book === EMPTY_BOOK;
    const found = await this.probe(isJoining ? (await this.read()).book : this.book);
    const nowMs = Date.now();
    this.absences = afterProbes(this.absences, found, nowMs);
    // Waiting for a reconnection spares live instances a needless handover. A joining instance causes one anyway, so it
    // does not wait.
    const gone = this.absences.filter(({ sinceMs }) => isJoining || nowMs - sinceMs >= RECONNECT_MS);
    const untilMs = this.book.members[this.me] ?? 0;
    // Renew at once while anyone seems absent. Across a broken route between NATS servers each side finds the other
    // absent, and only renewals show both to be alive.
    const isDue = this.absences.length > 0 || nowMs + leaseMs - untilMs >= leaseMs / RENEWALS_PER_LEASE;
    await this.bid(
      isDue ? nowMs + leaseMs : untilMs,
      Object.fromEntries(gone.map((each) => [each.member, each.untilMs])),
    );
  }

  /** Those of a book's members that have no connection. */
  private async probe({ members }: LeaseBook): Promise<LeaseBook['members']> {
    const others = Object.entries(members).filter(([member]) => member !== this.me);
    const { probes } = this.settings;
    const found = await Promise.all(
      others.map(async ([member]) => probes?.isDisconnected(member, this.lookMs)),
    );
    return Object.fromEntries(others.filter((_, index) => found[index]));
  }

  private async read(): Promise<{ book: LeaseBook; sequence: number }> {
    const stored = await this.settings.stream.last(this.subject);
    const book = stored ? (JSON.parse(Buffer.from(stored.bytes).toString()) as LeaseBook) : EMPTY_BOOK;
    return { book, sequence: stored?.sequence ?? 0 };
  }

  private async bid(untilMs: number, disconnected: LeaseBook['members'] = {}): Promise<void> {
    const { stream, logger } = this.settings;
    const handedOver = new Set(this.handedOver);
    for (let bids = 0; bids < BIDS_MAX; bids++) {
      const { book, sequence } = await this.read();
      // Stop lost duties before bidding. One that the bid wins back may have had another owner meanwhile, and must
      // start afresh.
      this.stopAllBut(heldBy(book, this.me));
      const next = afterBid(book, {
        me: this.me,
        nowMs: Date.now(),
        untilMs,
        duties: [...this.duties.keys()],
        handedOver,
        disconnected,
      });
      const written =
        isDeepStrictEqual(book, next) ||
        (await stream.put(this.subject, Buffer.from(JSON.stringify(next)), sequence));
      if (written === 'conflict') continue;
      for (const member of Object.keys(disconnected))
        if (member in book.members && !(member in next.members))
          logger.info(
            { duties: heldBy(book, member).length },
            'An instance has lost its connection, and its leases',
          );
      this.book = next;
      for (const name of handedOver) this.handedOver.delete(name);
      return;
    }
    throw new Error('Other instances kept changing the leases.');
  }

  /** Makes the running work match the book. What is over my share is stopped, then handed over. */
  private matchWorkToBook(): void {
    const held = this.isAlive(this.me) ? heldBy(this.book, this.me) : [];
    const kept = held.slice(0, fairShare(this.book, [...this.duties.keys()]));
    this.stopAllBut(kept);
    for (const name of held) {
      if (this.running.has(name)) continue;
      const duty = this.duties.get(name);
      if (!duty || !kept.includes(name)) this.handedOver.add(name);
      else if (!this.handedOver.has(name)) this.begin(name, duty);
    }
  }

  private stopAllBut(kept: readonly string[]): void {
    for (const [name, { stop }] of this.running) if (!kept.includes(name)) stop.abort();
  }

  private begin(name: string, duty: Duty): void {
    countTaken(1);
    const stop = new AbortController();
    const lease: Lease = { signal: stop.signal, isHeld: () => !stop.signal.aborted && this.isAlive(this.me) };
    const perform = async (): Promise<void> => {
      for (let failures = 1; !stop.signal.aborted; failures++) {
        await duty(lease).catch((err: unknown) =>
          this.settings.logger.error({ err, duty: name }, 'A duty failed'),
        );
        await pause(backoffMs(failures), stop.signal);
      }
    };
    this.running.set(name, { stop, ended: perform().finally(() => this.running.delete(name)) });
  }
}
