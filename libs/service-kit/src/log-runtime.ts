import {
  Accepted,
  carryCall,
  commandSubjectOf,
  GATEWAY_HEARTBEAT_SUBJECT,
  GatewayHeartbeat,
  isAggregateId,
  ok,
  PAUSE_SUBJECT,
  refuse,
  wakeOpenCall,
} from '@cardroom/contracts';
import {
  ActiveSet,
  type AggregateKind,
  EventStore,
  Host,
  type Keyring,
  Leases,
  Log,
  type LogFormat,
  PARTITIONS,
  type Projection,
  Projector,
  Snapshots,
  snapshotSubjectsIn,
  subjectOf,
} from '@cardroom/event-log';
import { Injectable } from '@nestjs/common';
import { Bus } from './bus.js';
import { CommitPages } from './commits/commit-pages.js';
import { commitsCall } from './commits/commits-call.js';
import { Heartbeats } from './heartbeats.js';
import { InjectLogger, type Logger } from './logger.js';
import { readInput } from './read-input.js';
import { KnownRecords, roomModeOf } from './room-mode.js';
import { Publisher } from './topics/publisher.js';

const NO_ID = refuse('INVALID_INPUT', 'That is not an id.');

export type AnyHost = Pick<Host<unknown, unknown, unknown>, 'logName' | 'residents' | 'stuck'>;

/**
 * Opens a service's logs, and runs their aggregates and projections under its leases. Call it while the service starts.
 */
@Injectable()
export class LogRuntime {
  readonly projectors: Projector[] = [];
  readonly hosts: AnyHost[] = [];
  /** Each hosted log's publisher, by the log's name. */
  readonly publishers = new Map<string, Pick<Publisher, 'picture'>>();

  constructor(
    private readonly store: EventStore,
    private readonly leases: Leases,
    private readonly bus: Bus,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  async openLog<Event>(format: LogFormat<Event>, keyring?: Keyring): Promise<Log<Event>> {
    return new Log(format, await this.store.log(format.name), keyring);
  }

  async project<Event>(log: Log<Event>, projection: Projection<Event>): Promise<void> {
    const place = { log, parked: await this.store.parked(), logger: this.logger };
    const projector = new Projector(projection, place);
    this.projectors.push(projector);
    for (const shard of log.shards)
      this.leases.share(`projection/${projection.name}/${shard.index}`, projector.dutyFor(shard));
  }

  async host<State, Command, Event>(
    log: Log<Event>,
    kind: AggregateKind<State, Command, Event>,
    keyring: Keyring,
  ): Promise<Host<State, Command, Event>> {
    const heartbeats = new Heartbeats();
    const snapshots = await this.store.snapshots(log.name);
    const active = new ActiveSet(log.name, await this.store.active(log.name));
    const host: Host<State, Command, Event> = new Host({
      kind,
      log,
      snapshots: new Snapshots<State>(log.name, kind.stateVersion, snapshots, keyring),
      active,
      logger: this.logger,
      isReachable: () => heartbeats.isReachable(Date.now()),
      onChange: (change) => publisher?.publish(change),
    });
    const { presenter } = kind;
    const publisher =
      presenter && new Publisher({ host, log, presenter, keyring, bus: this.bus, logger: this.logger });
    if (publisher) this.publishers.set(log.name, publisher);
    host.setMode('unchecked');
    this.hosts.push(host);
    const records = new KnownRecords(this.logger);
    this.bus.listen(GATEWAY_HEARTBEAT_SUBJECT, ({ data }) => {
      const hasLostTime = heartbeats.hear(GatewayHeartbeat.decode(data), Date.now());
      records.hear(heartbeats.records);
      host.setMode(roomModeOf(records.latest, heartbeats.maintenance));
      if (hasLostTime) host.resumeAll();
    });
    this.bus.listen(PAUSE_SUBJECT, (message) => host.pauseFor(Number(message.string())));
    this.bus.serve(commitsCall(log.name), async ({ id, version = Infinity, limit }) => {
      const pages = new CommitPages(log.shardOf(id), subjectOf(log.name, id), log.format.events);
      const page = await pages.downFrom(version, limit);
      return page
        ? ok(page)
        : refuse('AGGREGATE_NOT_FOUND', `The ${log.name} log has nothing under that id.`, 'id');
    });
    this.bus.serve(wakeOpenCall(log.name), async () => {
      // An open aggregate that has only archived commits left is known by its snapshot.
      const saved = await snapshotSubjectsIn(log.name, snapshots);
      for (const id of new Set([...(await log.openAggregateIds()), ...saved.keys()])) await active.enter(id);
      return { ok: true, value: {} };
    });

    for (let partition = 0; partition < PARTITIONS; partition++) {
      this.leases.share(`${log.name}/${partition}`, async (lease) => {
        const stopAnswering = this.bus.answer(commandSubjectOf(log.name, partition), Accepted, (request) => {
          const command = isAggregateId(request.aggregateId)
            ? readInput(kind.commands, request.payload)
            : NO_ID;
          if (!command.ok) return Promise.resolve(command);
          const { aggregateId, commandId } = request;
          const onRepeat = (): void => this.bus.repeats.note(commandId);
          return host.execute(aggregateId, { commandId, command: command.value, onRepeat });
        });
        const stopCarrying = this.bus.serve(carryCall(log.name, partition), ({ aggregateId, upTo }) =>
          isAggregateId(aggregateId) ? host.carryPast(aggregateId, upTo) : NO_ID,
        );
        for (const stop of [stopAnswering, stopCarrying]) lease.signal.addEventListener('abort', stop);
        publisher?.serve(partition, lease);
        await host.own(partition, lease);
      });
    }
    return host;
  }
}
