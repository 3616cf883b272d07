import { setTimeout as sleep } from 'node:timers/promises';
import type { Outcome } from '@cardroom/contracts';
import {
  PictureAnswer,
  pictureCall,
  type PictureRequest,
  type TopicName,
  topicSubjectOf,
  type Update,
} from '@cardroom/contracts/topics';
import { Keyring, partitionOf } from '@cardroom/event-log';
import { Bus, oneAtATime, pictureKeyOf, unpack } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import { valueOf } from '../../base/refusal.js';
import { isFor } from './topic.js';

const ANSWER_MS = 2000;
const RETRY_FOR_MS = 5000;
const RETRY_GAP_MS = 200;
/**
 * How long the newest version that clients were sent is remembered. By then the picture in Redis has caught up, or
 * its owner has long been down.
 */
const PASSED_ON_KEPT = { max: 50_000, ttl: 60_000 };

/**
 * A picture from an aggregate's owner: its state as a spectator sees it, and as each player who was asked about
 * does.
 */
export class ReceivedPicture<Facts = unknown> {
  constructor(
    readonly update: Update,
    readonly facts: Facts,
  ) {}

  /** The whole state as a player may see it, or a spectator, without the message's `type`. */
  stateFor(playerId = ''): object {
    const frame = this.update.frames.find((each) => isFor(each, playerId));
    const state = JSON.parse(frame?.json.toString() ?? '{}') as { type?: string };
    delete state.type;
    return state;
  }
}

interface Asking {
  readonly playerIds: Set<string>;
  readonly next: () => Promise<ReceivedPicture>;
  askers: number;
}

interface PassedOn {
  readonly version: number;
  /** Set when Redis is first found to be behind this version, so that one outage is waited for once. */
  waitUntilMs?: number;
}

/** Gets the present state of a table, game or tournament from its owner. */
@Injectable()
export class Pictures {
  private readonly asking = new Map<string, Asking>();
  private readonly passedOn = new LRUCache<string, PassedOn>(PASSED_ON_KEPT);

  constructor(
    private readonly bus: Bus,
    private readonly redis: Redis,
    private readonly keyring: Keyring,
  ) {}

  /** Throws the owner's refusal. A crowd that asks at once shares one answer. */
  async of<Facts>(topic: TopicName, playerId?: string): Promise<ReceivedPicture<Facts>> {
    const subject = topicSubjectOf(topic);
    const asking = this.asking.get(subject) ?? this.beginAsking(topic);
    this.asking.set(subject, asking);
    if (playerId !== undefined) asking.playerIds.add(playerId);
    asking.askers++;
    try {
      return (await asking.next()) as ReceivedPicture<Facts>;
    } finally {
      if (--asking.askers === 0) this.asking.delete(subject);
    }
  }

  /** Notes a version that a client may know of, from a frame or an ack, so that no older picture follows it. */
  notePassedOn(topic: TopicName, version: number): void {
    const subject = topicSubjectOf(topic);
    if (version > (this.passedOn.peek(subject)?.version ?? 0)) this.passedOn.set(subject, { version });
  }

  /** The updates after a version if the owner still has them, and else one picture for everyone. */
  async since(topic: TopicName, since: number, atLeast: number): Promise<Update[]> {
    const answer = await this.ask(topic, {
      id: topic.id,
      since,
      atLeast,
      playerIds: [],
      isForEveryone: true,
    });
    const updates = valueOf(answer).packets.map((packet) => unpack(topic, packet, this.keyring));
    this.notePassedOn(topic, updates.at(-1)?.version ?? 0);
    return updates;
  }

  private beginAsking(topic: TopicName): Asking {
    const playerIds = new Set<string>();
    const next = oneAtATime(async () => {
      const atLeast = this.passedOn.peek(topicSubjectOf(topic))?.version ?? 0;
      const request = { id: topic.id, atLeast, playerIds: [...playerIds], isForEveryone: false };
      playerIds.clear();
      const picture = await this.latestKnown(topic, request);
      this.notePassedOn(topic, picture.update.version);
      return picture;
    });
    return { playerIds, next, askers: 0 };
  }

  /**
   * While no instance of the service answers, the picture in Redis serves. One that would show play going backwards
   * is held back for a few seconds, in which a killed owner is usually replaced.
   */
  private async latestKnown(topic: TopicName, request: PictureRequest): Promise<ReceivedPicture> {
    const untilMs = Date.now() + RETRY_FOR_MS;
    for (let tries = 0; ; tries++) {
      if (tries > 0) await sleep(RETRY_GAP_MS);
      const answer = await this.ask(topic, request);
      if (!isSilence(answer)) return this.open(topic, valueOf(answer));
      const stored = await this.redis.getBuffer(pictureKeyOf(topic)).catch(() => null);
      if (!stored && Date.now() >= untilMs) return this.open(topic, valueOf(answer));
      if (!stored) continue;
      const picture = this.open(topic, PictureAnswer.decode(stored));
      const passedOn = this.passedOn.peek(topicSubjectOf(topic));
      if (!passedOn || picture.update.version >= passedOn.version) return picture;
      passedOn.waitUntilMs ??= untilMs;
      if (Date.now() >= Math.min(passedOn.waitUntilMs, untilMs)) return picture;
    }
  }

  private open(topic: TopicName, { packets: [packet], facts }: PictureAnswer): ReceivedPicture {
    if (!packet) throw new Error(`The picture of ${topicSubjectOf(topic)} is empty.`);
    return new ReceivedPicture<unknown>(unpack(topic, packet, this.keyring), JSON.parse(facts));
  }

  private async ask({ kind, id }: TopicName, request: PictureRequest): Promise<Outcome<PictureAnswer>> {
    const patience = { timeoutMs: ANSWER_MS };
    const answer = await this.bus.call(pictureCall(kind, partitionOf(id)), request, patience);
    return isSilence(answer) ? this.bus.call(pictureCall(kind, 'any'), request, patience) : answer;
  }
}

function isSilence(answer: Outcome<unknown>): boolean {
  return !answer.ok && answer.refusal.code === 'UNAVAILABLE';
}
