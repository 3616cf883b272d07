import { commandSubjectOf } from '@cardroom/contracts';
import {
  Packet,
  playerTopic,
  type TopicName,
  topicSubjectOf,
  type Version,
  versionsCall,
} from '@cardroom/contracts/topics';
import { Keyring, partitionOf } from '@cardroom/event-log';
import { Bus, InjectLogger, type Logger, oneAtATime, pacing, unpack } from '@cardroom/service-kit';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { countResyncs } from '../../base/metrics.js';
import { Refusal } from '../../base/refusal.js';
import type { Client } from '../socket/client.js';
import { ConnectedClients } from '../socket/connected-clients.js';
import { Pictures } from './pictures.js';
import { Topic } from './topic.js';

/** The owner of a topic this quiet is asked for its version, since a lost last update leaves no gap to notice. */
const QUIET_MS = 4000;
const LOOK_MS = 1000;
const WATCHES_A_PASS = 16;

interface TopicSubscription {
  readonly name: TopicName;
  readonly partition: number;
  /** Where its owner takes commands, which names it when it is taken over. */
  readonly commandSubject: string;
  readonly topic: Topic;
  readonly stop: () => void;
  readonly repair: () => Promise<void>;
  holders: number;
  heardAtMs: number;
}

interface WatchTerms<Facts> {
  /** Throws a `Refusal` to keep out a client who is not yet watching. */
  readonly admit?: (facts: Facts) => void;
  /** Begins something that lasts as long as the watch, and gives the way to end it. */
  readonly alongside?: () => () => void;
}

/** Routes frames from the bus to sockets, with one subscription for each topic that anyone here follows. */
@Injectable()
export class Topics implements OnModuleInit, OnModuleDestroy {
  private readonly subscriptions = new Map<string, TopicSubscription>();
  private readonly onceKeys = new LRUCache<string, true>({ max: 50_000 });
  private readonly paced = pacing(WATCHES_A_PASS);
  private readonly timer = setInterval(() => this.checkQuiet(), LOOK_MS);

  constructor(
    private readonly pictures: Pictures,
    private readonly connected: ConnectedClients,
    private readonly bus: Bus,
    private readonly keyring: Keyring,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.connected.onArrival((client) => client.untilGone(this.join(client, playerTopic(client.playerId))));
    // The last owner may have died between an append and its frames.
    this.bus.onTakeover((taken) => this.checkVersions(({ commandSubject }) => commandSubject === taken));
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  /** Sends the client an aggregate's present state, and from then on every change. */
  async watch<Facts>(
    client: Client,
    name: TopicName,
    { admit, alongside }: WatchTerms<Facts> = {},
  ): Promise<void> {
    await this.paced();
    // Subscribed first, so that nothing falls between the picture and the updates.
    const subscription = this.hold(name);
    try {
      const { update, facts } = await this.pictures.of<Facts>(name, client.playerId);
      if (!this.isWatching(client, name)) admit?.(facts);
      client.watch(topicSubjectOf(name), () => {
        const ends = [this.join(client, name), alongside?.()];
        return () => ends.forEach((end) => end?.());
      });
      if (this.isWatching(client, name)) subscription.topic.add(client, update);
      void this.mend(subscription);
    } finally {
      this.release(subscription);
    }
  }

  /** Follows a topic that has no state and no versions. */
  listen(client: Client, name: TopicName): void {
    client.watch(topicSubjectOf(name), () => this.join(client, name));
  }

  sendFirst(client: Client, name: TopicName, coming: Promise<readonly Buffer[]>): Promise<void> | undefined {
    return this.subscriptions.get(topicSubjectOf(name))?.topic.sendFirst(client, coming);
  }

  isWatching(client: Client, name: TopicName): boolean {
    return client.isWatching(topicSubjectOf(name));
  }

  unwatch(client: Client, name: TopicName): void {
    client.unwatch(topicSubjectOf(name));
  }

  /**
   * Brings this gateway's watchers up to a version, so that they see a command's frames before its ack. It does not
   * throw if the owner cannot be asked, since the ack is still true.
   */
  async reach(name: TopicName, version: number): Promise<void> {
    const subscription = this.subscriptions.get(topicSubjectOf(name));
    if (!subscription) return;
    subscription.topic.latest = Math.max(subscription.topic.latest, version);
    await this.mend(subscription);
  }

  /** Follows a topic that has no versions until the returned function is called, and counts as no watch. */
  join(client: Client, name: TopicName): () => void {
    const subscription = this.hold(name);
    subscription.topic.add(client);
    return () => {
      subscription.topic.remove(client);
      this.release(subscription);
    };
  }

  private hold(name: TopicName): TopicSubscription {
    const subject = topicSubjectOf(name);
    const subscription = this.subscriptions.get(subject) ?? this.subscribe(name, subject);
    subscription.holders++;
    return subscription;
  }

  private release(subscription: TopicSubscription): void {
    if (--subscription.holders > 0) return;
    subscription.stop();
    this.subscriptions.delete(topicSubjectOf(subscription.name));
  }

  private subscribe(name: TopicName, subject: string): TopicSubscription {
    const topic = new Topic(name);
    const stop = this.bus.listen(subject, ({ data }) => {
      const update = unpack(name, Packet.decode(data), this.keyring);
      if (update.onceKey !== undefined && this.onceKeys.has(update.onceKey)) return;
      if (update.onceKey !== undefined) this.onceKeys.set(update.onceKey, true);
      this.pictures.notePassedOn(name, update.version);
      topic.hear(update);
      subscription.heardAtMs = Date.now();
      if (topic.hasGap) void this.mend(subscription);
    });
    const repair = oneAtATime(async () => {
      if (!topic.hasGap) return;
      countResyncs(1, { cause: 'gap' });
      for (const update of await this.pictures.since(name, topic.version, topic.latest)) topic.hear(update);
    });
    const partition = partitionOf(name.id);
    const commandSubject = commandSubjectOf(name.kind, partition);
    const subscription = {
      name,
      partition,
      commandSubject,
      topic,
      stop,
      repair,
      holders: 0,
      heardAtMs: Date.now(),
    };
    this.subscriptions.set(subject, subscription);
    return subscription;
  }

  /** A repair that fails is tried again at the next update, or when the topic has been quiet. */
  private async mend({ name, topic, repair }: TopicSubscription): Promise<void> {
    if (!topic.hasGap) return;
    await repair().catch((err: unknown) => {
      if (!(err instanceof Refusal)) this.logger.error({ err, ...name }, 'A gap could not be repaired');
    });
  }

  private checkQuiet(): void {
    const quietSinceMs = Date.now() - QUIET_MS;
    this.checkVersions(({ heardAtMs }) => heardAtMs <= quietSinceMs);
  }

  /**
   * Asks the owners whether these topics have newer versions: one call for each partition, which is answered from
   * memory.
   */
  private checkVersions(mayBeBehind: (subscription: TopicSubscription) => boolean): void {
    const nowMs = Date.now();
    const questions = new Map<string, { kind: string; partition: number; versions: Version[] }>();
    for (const subscription of this.subscriptions.values()) {
      const {
        name: { kind, id },
        partition,
        topic: { version },
      } = subscription;
      if (version === Infinity || !mayBeBehind(subscription)) continue;
      subscription.heardAtMs = nowMs;
      const question = questions.get(`${kind}.${partition}`) ?? { kind, partition, versions: [] };
      question.versions.push({ id, version });
      questions.set(`${kind}.${partition}`, question);
    }
    for (const { kind, partition, versions } of questions.values()) {
      void this.bus.call(versionsCall(kind, partition), { versions }).then((further) => {
        for (const { id, version } of further.ok ? further.value.versions : [])
          void this.reach({ kind, id }, version);
      });
    }
  }
}
