import { shardCountOf, shardNameOf } from '@cardroom/contracts';
import { Archive, Catalogue, type EventStore, Keyring, Leases, NatsProbes, Shard } from '@cardroom/event-log';
import { Bus, LogRuntime, type Logger } from '@cardroom/service-kit';
import { ServedBucket } from './bucket.js';
import { Chance } from './chance.js';
import { Link, Outage, Weather } from './link.js';
import { reached, ServedStream } from './streams.js';
import { Switchboard } from './switchboard.js';

export const LEASE_MS = 4000;
const TABLE_SHARDS = 4;

const KEY = `1:${'k'.repeat(43)}`;
/** What the services log about a fault that they are right to meet. */
const EXPECTED =
  /did not answer|still under way|keeps appending|kept changing|does not own|does not have|cannot be reached|not known yet|not answered yet|Another run is archiving|its store does not answer/;

export function isExpected(err: Error | undefined): boolean {
  return err instanceof Outage || (!!err && EXPECTED.test(err.message));
}

export const keyring = new Keyring({ dealer: KEY, hole: KEY });

type Store = Pick<EventStore, 'log' | 'snapshots' | 'active' | 'parked'>;

/** One instance of a service, with the real bus, leases and log runtime. */
export interface Instance {
  readonly service: string;
  readonly link: Link;
  readonly bus: Bus;
  readonly store: Store;
  readonly leases: Leases;
  readonly runtime: LogRuntime;
  readonly logger: Logger;
}

/** The servers, and the network between them and the services. */
export class World {
  readonly chance: Chance;
  readonly weather: Weather;
  /** What must never happen, as it is noticed. */
  readonly findings: string[] = [];
  readonly bucket = new ServedBucket();
  private readonly streams = new Map<string, ServedStream>();
  private readonly switchboard: Switchboard;
  private rivals = 0;

  constructor(
    readonly seed: number,
    private readonly isGuarded: boolean,
  ) {
    this.chance = new Chance(seed);
    this.weather = new Weather(this.chance);
    this.switchboard = new Switchboard(this.chance);
  }

  shardsOf(log: string): ServedStream[] {
    const traits = { keepsHistory: true, isGuarded: this.isGuarded };
    const length = shardCountOf(log, TABLE_SHARDS);
    return Array.from({ length }, (_, index) => this.stream(shardNameOf(log, index), traits));
  }

  losePower(): void {
    this.weather.powerLosses++;
    for (const stream of this.streams.values()) if (this.chance.oneIn(2)) stream.losePower();
  }

  latestOnly(name: string): ServedStream {
    return this.stream(name, { keepsHistory: false, isGuarded: true });
  }

  /** A rival keeps a lease book of its own, so it believes that it owns everything, as a wrong clock would. */
  connect(service: string, { isRival = false } = {}): Instance {
    const link = new Link(this.weather);
    const logger = this.loggerFor(service);
    const latest = (name: string) => Promise.resolve(reached(this.latestOnly(name), link));
    const store: Store = {
      log: (name) => Promise.resolve(this.reachedShards(name, link)),
      snapshots: (name) => latest(`${name} snapshots`),
      active: (name) => latest(`${name} active`),
      parked: () => latest('parked'),
    };
    const book = this.latestOnly(isRival ? `leases of rival ${++this.rivals}` : 'leases');
    const nats = this.switchboard.connect(link);
    const probes = new NatsProbes(nats, service);
    const leases = new Leases({ service, leaseMs: LEASE_MS, stream: reached(book, link), probes, logger });
    const bus = new Bus(nats, logger);
    return {
      service,
      link,
      bus,
      store,
      leases,
      logger,
      runtime: new LogRuntime(store as EventStore, leases, bus, logger),
    };
  }

  private reachedShards(log: string, link: Link): Shard[] {
    const entries = reached(this.stream('archive', { keepsHistory: true, isGuarded: true }), link);
    return this.shardsOf(log).map((stream, index, { length: count }) => {
      const catalogue = new Catalogue(shardNameOf(log, index), entries);
      const archive = new Archive(log, catalogue, this.bucket.reachedBy(link));
      return new Shard({ log, index, count }, reached(stream, link), archive);
    });
  }

  private stream(name: string, traits: ConstructorParameters<typeof ServedStream>[0]): ServedStream {
    const stream = this.streams.get(name) ?? new ServedStream(traits);
    this.streams.set(name, stream);
    return stream;
  }

  private loggerFor(service: string): Logger {
    const note = (details: { err?: Error }, message: string) => {
      const { err } = details;
      if (isExpected(err)) return;
      this.findings.push(`${service} logged "${message}": ${err?.stack ?? JSON.stringify(details)}`);
    };
    const info = (_: object, message = '') => {
      if (message.includes('lost its connection')) this.weather.count('leases ended early');
    };
    return { debug: () => undefined, info, warn: note, error: note } as unknown as Logger;
  }
}
