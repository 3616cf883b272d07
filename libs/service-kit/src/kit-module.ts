import { refuse } from '@cardroom/contracts';
import { EventStore, Leases, NatsProbes, openBucket } from '@cardroom/event-log';
import {
  type BeforeApplicationShutdown,
  type DynamicModule,
  Inject,
  Module,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { Bus } from './bus.js';
import { type BaseConfig, CONFIG } from './config.js';
import { Connections } from './connections.js';
import { Health, healthCall } from './health.js';
import { HealthController } from './health-controller.js';
import { LogRuntime } from './log-runtime.js';
import { gaugeHealth, gaugeHosts, gaugeLeases, gaugeProjections, gaugeStorage } from './kit-gauges.js';
import { InjectLogger, LOGGER, type Logger } from './logger.js';
import { connectNats, logOutages } from './nats.js';
import { serveProjectionCalls } from './projection-calls.js';

const SERVICE = Symbol('service');

/** What every service can inject: CONFIG, LOGGER, Bus, EventStore, Leases, LogRuntime and Health. */
@Module({})
export class KitModule implements OnApplicationBootstrap, BeforeApplicationShutdown {
  constructor(
    @Inject(SERVICE) private readonly service: string,
    private readonly bus: Bus,
    private readonly leases: Leases,
    private readonly health: Health,
    private readonly connections: Connections,
    private readonly runtime: LogRuntime,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  static async connect(service: string, config: BaseConfig, logger: Logger): Promise<DynamicModule> {
    const nats = await connectNats(service, config.natsUrl).catch((error: unknown) => {
      throw new Error(`NATS cannot be reached: ${String(error)}`);
    });
    void logOutages(nats, logger);
    const store = new EventStore(nats, config.natsReplicas, logger, { bucket: openBucket(config) });
    gaugeStorage(store, config);
    const probes = new NatsProbes(nats, service);
    const leases = new Leases({
      service,
      leaseMs: config.leaseMs,
      stream: await store.leases(),
      probes,
      logger,
    });
    const providers = [
      { provide: SERVICE, useValue: service },
      { provide: CONFIG, useValue: config },
      { provide: LOGGER, useValue: logger },
      { provide: Bus, useValue: new Bus(nats, logger) },
      { provide: EventStore, useValue: store },
      { provide: Leases, useValue: leases },
      LogRuntime,
      Health,
      Connections,
    ];
    return {
      module: KitModule,
      global: true,
      controllers: [HealthController],
      providers,
      exports: providers,
    };
  }

  onApplicationBootstrap(): void {
    const { bus, leases, health, runtime } = this;
    this.connections.closeAtShutdown(() => bus.nats.drain());
    health.needs('nats', () => bus.nats.rtt());
    health.needs('leases', () => Promise.resolve(leases.areAllHeld));
    leases.start();
    serveProjectionCalls(this.service, bus, runtime.projectors);
    gaugeHealth(health);
    gaugeLeases(leases);
    gaugeProjections(runtime.projectors);
    gaugeHosts(runtime.hosts, this.logger);
    bus.serve(healthCall(this.service), async () =>
      (await health.report('own')).status === 'ok'
        ? { ok: true, value: {} }
        : refuse('UNAVAILABLE', 'Not ready.'),
    );
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all([this.leases.stop(), this.bus.stopServing()]);
  }
}
