import 'reflect-metadata';
import type { NestApplicationOptions, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyServerOptions } from 'fastify';
import { z } from 'zod';
import { Bus } from './bus.js';
import { type BaseConfig, ConfigError, readConfig, settingsNamed } from './config.js';
import { KitModule } from './kit-module.js';
import { asNestLogger, createLogger, type Logger } from './logger.js';
import { openPostgres, schemaOf } from './postgres.js';
import { startTelemetry } from './telemetry.js';

const SHUTDOWN_MS = 8000;
/** Node's default of 511 has the kernel reset some of a crowd's connections. This is Linux's own default limit. */
const CONNECTIONS_WAITING_MAX = 4096;
/** From sysexits.h. Starting again will not help. */
const EXIT_BAD_CONFIG = 78;

export interface Service<Config extends BaseConfig> {
  readonly name: string;
  readonly config: z.ZodObject & z.ZodType<Config>;
  /** Its providers share their duties in `onModuleInit` or sooner; the leases start after that. */
  readonly module: Type;
  readonly http?: (config: Config) => FastifyServerOptions;
  /** Runs before the service listens. */
  readonly prepare?: (app: NestFastifyApplication) => Promise<void>;
}

/** Starts a service in this process. `close()` on the result shuts it down in order. */
export async function startService<Config extends BaseConfig>(
  service: Service<Config>,
  config: Config,
  logger: Logger,
): Promise<NestFastifyApplication> {
  const root = { module: service.module, imports: [await KitModule.connect(service.name, config, logger)] };
  const adapter = new FastifyAdapter({ forceCloseConnections: 'idle', ...service.http?.(config) });
  const nestLogger = asNestLogger(logger);
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest declares its options as a class
  const options: NestApplicationOptions = { logger: nestLogger, abortOnError: false, bodyParser: false };
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, options);
  await service.prepare?.(app);
  await app.listen({ port: config.port, host: config.host, backlog: CONNECTIONS_WAITING_MAX });
  return app;
}

async function migrate(module: Type, logger: Logger, lastMigration: string | undefined): Promise<void> {
  const { postgresUrl } = readConfig(z.object(settingsNamed('postgresUrl')), process.env);
  const schema = schemaOf(module);
  if (schema) await (await openPostgres(postgresUrl, schema, logger, lastMigration)).destroy();
}

/**
 * A service's whole `main`: checks the config, starts, and shuts down on a signal or when its launcher is gone.
 * With the arguments `migrate [LAST]` it only brings its schema up to date, or up to that migration.
 */
export async function runService<Config extends BaseConfig>(service: Service<Config>): Promise<void> {
  const logger = createLogger(service.name, 'info');
  const fail = (error: unknown): never => {
    const message = error instanceof Error ? error.message : String(error);
    logger.fatal(error instanceof ConfigError ? {} : { err: error }, message);
    return process.exit(error instanceof ConfigError ? EXIT_BAD_CONFIG : 1);
  };
  process.on('uncaughtException', fail);

  const stopAsked = new Promise((resolve) => {
    for (const event of ['SIGTERM', 'SIGINT', 'disconnect']) process.on(event, resolve);
    if (process.send && !process.connected) resolve(undefined);
  });
  void stopAsked.then(() => setTimeout(() => fail(new Error('The shutdown took too long.')), SHUTDOWN_MS));

  try {
    if (process.argv[2] === 'migrate') {
      await migrate(service.module, logger, process.argv[3]);
      process.exit(0);
    }
    const config = readConfig(service.config, process.env) as Config;
    logger.level = config.logLevel;
    const telemetry = await startTelemetry(service.name, config);
    const app = await startService(service, config, logger);
    logger.info({ url: await app.getUrl() }, 'Started');
    // Nothing opens a closed connection again, so the process ends and its supervisor starts another.
    const natsClosed = app
      .get(Bus)
      .nats.closed()
      .then((cause) => new Error('The connection to NATS has closed for good.', { cause }));
    const fault = await Promise.race([stopAsked.then(() => undefined), natsClosed]);
    if (fault) throw fault;
    await app.close();
    await telemetry
      ?.shutdown()
      .catch((err: unknown) => logger.warn({ err }, 'The last spans were not exported'));
    logger.info('Stopped');
    process.exit(0);
  } catch (error) {
    fail(error);
  }
}
