import { isAggregateId, ok, type Outcome, refuse } from '@cardroom/contracts';
import {
  type Packet,
  type PictureAnswer,
  pictureCall,
  type PictureRequest,
  type Version,
  type Versions,
  versionsCall,
} from '@cardroom/contracts/topics';
import type { Frame, Presenter, Versioned } from '@cardroom/decider';
import { type Change, type Host, type Keyring, type Lease, type Log, partitionOf } from '@cardroom/event-log';
import { LRUCache } from 'lru-cache';
import type { Bus } from '../bus.js';
import type { Logger } from '../logger.js';
import { type Draft, pack } from './packets.js';

/** The least time between two pictures of one aggregate. */
const PICTURE_GAP_MS = 100;
const SENT_KEPT = { max: 10_000, maxSize: 64 * 1024 * 1024 };
/** A gateway that has missed more than this gets a picture, which is then the smaller answer. */
const MISSED_MAX = 16;
/** NATS takes a message of at most 1 MB. */
const MISSED_BYTES_MAX = 512 * 1024;
const IDLE_VERSIONS = { max: 50_000, ttl: 60_000 };
const OWNER_WAIT = { timeoutMs: 1000 };

interface Source<State, Event> {
  readonly host: Pick<Host<State, unknown, Event>, 'read' | 'resident'>;
  readonly log: Log<Event>;
  readonly presenter: Presenter<State, Event>;
  readonly keyring: Keyring;
  readonly bus: Bus;
  readonly logger: Logger;
}

function sizeOf({ body }: Packet): number {
  return (body?.$case === 'sealed' ? body.value.ciphertext.length : body?.value.length) ?? 1;
}

function delayable(frame: Frame): Frame {
  return { ...frame, mayWait: frame.to === undefined };
}

/** Sends gateways the frames of each commit, and answers those that have missed some or are only starting. */
export class Publisher<State = unknown, Event = unknown> {
  /** Recent packets, by aggregate id and the version that each follows, for gateways that missed some. */
  private readonly sent = new LRUCache<string, { version: number; packet: Packet }>({
    ...SENT_KEPT,
    sizeCalculation: ({ packet }) => sizeOf(packet),
  });
  /**
   * The aggregates whose picture was sent within `PICTURE_GAP_MS`, each with the newer state that waits to be sent, if
   * any.
   */
  private readonly throttled = new Map<string, Versioned<State> | undefined>();

  constructor(private readonly source: Source<State, Event>) {
    source.bus.serve(pictureCall(source.log.name, 'any'), (request) => this.answer(request));
  }

  /** Answers for a partition until its lease ends. */
  serve(partition: number, lease: Lease): void {
    const { bus, log } = this.source;
    const idle = new LRUCache<string, number>({
      maxSize: IDLE_VERSIONS.max,
      ttl: IDLE_VERSIONS.ttl,
      sizeCalculation: () => 1,
    });
    const stops = [
      bus.serve(pictureCall(log.name, partition), (request) => this.answer(request)),
      bus.serve(versionsCall(log.name, partition), (known) => this.newerThan(known, idle)),
    ];
    lease.signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
  }

  /** The commit is in the log already, so a fault here must not fail its command. Gateways repair the gap. */
  publish({ commit, from, before, after: state }: Change<State, Event>): void {
    const { aggregateId: id, version, traceparent } = commit;
    this.logFaults(id, () => {
      const after = { id, version, state };
      const frames = this.source.presenter.framesOf?.(before, commit, after);
      if (!frames) return this.publishPicture(after);
      this.sent.set(`${id}/${from}`, {
        version,
        packet: this.send(id, { from, version, traceparent, frames }),
      });
    });
  }

  /**
   * An aggregate's picture, with every player's private frames. Its owner is asked first, since any other instance must
   * read the log.
   */
  async picture(id: string, atLeast: number): Promise<Outcome<PictureAnswer>> {
    const { bus, host, log } = this.source;
    const request = { id, atLeast, playerIds: [], isForEveryone: true };
    if (host.resident(id)) return this.answer(request);
    const answer = await bus.call(pictureCall(log.name, partitionOf(id)), request, OWNER_WAIT);
    return answer.ok ? answer : this.answer(request);
  }

  private publishPicture(now: Versioned<State>): void {
    const { id, version } = now;
    if (this.throttled.has(id)) return void this.throttled.set(id, now);
    this.throttled.set(id, undefined);
    setTimeout(() => {
      const waiting = this.throttled.get(id);
      this.throttled.delete(id);
      if (waiting) this.logFaults(id, () => this.publishPicture(waiting));
    }, PICTURE_GAP_MS);
    const picture = this.source.presenter.pictureOf(now, () => true);
    if (!picture.ok) return;
    this.send(id, { version, frames: picture.value.frames.map(delayable) });
  }

  private send(id: string, draft: Draft): Packet {
    const { bus, log, keyring } = this.source;
    const topic = { kind: log.name, id };
    const packet = pack(topic, draft, keyring);
    bus.sendPacket(topic, packet);
    return packet;
  }

  private async answer(request: PictureRequest): Promise<Outcome<PictureAnswer>> {
    const { id, atLeast, since, isForEveryone } = request;
    if (!isAggregateId(id)) return refuse('INVALID_INPUT', 'That is not an id.');
    const { host, log, presenter, keyring } = this.source;
    const { head, state } = await host.read(id, Math.max(atLeast, 1));
    const missed = since === undefined ? undefined : this.sentBetween(id, since, head.version);
    if (missed) return ok({ packets: missed, facts: '' });
    const asked = new Set(request.playerIds);
    const isAskedFor = (playerId: string): boolean => isForEveryone || asked.has(playerId);
    const picture = presenter.pictureOf({ id, version: head.version, state }, isAskedFor);
    if (!picture.ok) return picture;
    const wanted = picture.value.frames.filter(({ to }) => to === undefined || isAskedFor(to));
    // A picture that repairs a gap goes to every watcher. Gateways may delay it like any other, unless later frames
    // build on it.
    const frames = since !== undefined && !presenter.framesOf ? wanted.map(delayable) : wanted;
    const packet = pack({ kind: log.name, id }, { version: head.version, frames }, keyring);
    return ok({ packets: [packet], facts: JSON.stringify(picture.value.facts ?? {}) });
  }

  private sentBetween(id: string, since: number, last: number): Packet[] | undefined {
    const packets: Packet[] = [];
    for (let version = since; version < last;) {
      const next = this.sent.peek(`${id}/${version}`);
      if (!next || packets.push(next.packet) > MISSED_MAX) return undefined;
      version = next.version;
    }
    return packets.reduce((sum, packet) => sum + sizeOf(packet), 0) <= MISSED_BYTES_MAX ? packets : undefined;
  }

  /**
   * The aggregates whose version is newer than the caller's. Versions read from the log are cached in `idle`, since an
   * aggregate cannot change without being loaded into memory.
   */
  private async newerThan(known: Versions, idle: LRUCache<string, number>): Promise<Outcome<Versions>> {
    const { host, log } = this.source;
    const versions: Version[] = [];
    for (const { id, version: theirs } of known.versions) {
      const inMemory = host.resident(id)?.head.version;
      if (inMemory === undefined && !idle.has(id)) idle.set(id, (await log.lastInStream(id))?.version ?? 0);
      const version = inMemory ?? idle.get(id) ?? 0;
      if (version > theirs) versions.push({ id, version });
    }
    return ok({ versions });
  }

  private logFaults(id: string, work: () => void): void {
    try {
      work();
    } catch (err) {
      this.source.logger.error({ err, id }, "A commit's frames could not be made");
    }
  }
}
