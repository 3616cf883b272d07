import { context } from '@opentelemetry/api';
import { type BaseConfig, ConfigError } from './config.js';
import type { MetricsServer } from './metrics-server.js';
import { gaugeProcess } from './process-gauges.js';

/** The share of traces that production keeps, unless `OTEL_TRACES_SAMPLER` says otherwise. */
const SAMPLED = 0.05;

interface Telemetry {
  shutdown(): Promise<void>;
}

/**
 * Traces go out by OTLP when the standard `OTEL_EXPORTER_OTLP_*` settings name an endpoint, and metrics are
 * served for scraping when there is a metrics port. With neither, the SDK is not even loaded.
 */
export async function startTelemetry(service: string, config: BaseConfig): Promise<Telemetry | undefined> {
  const { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT } = process.env;
  const tracing = Boolean(OTEL_EXPORTER_OTLP_ENDPOINT || OTEL_EXPORTER_OTLP_TRACES_ENDPOINT);
  if (!tracing && config.metricsPort === undefined) return undefined;

  const { NodeSDK, resources, tracing: samplers } = await import('@opentelemetry/sdk-node');
  const server = await serveMetrics(config);
  const keepsFew = config.mode === 'production' && !process.env.OTEL_TRACES_SAMPLER;
  const sdk = new NodeSDK({
    serviceName: `cardroom-${service}`,
    // Only OTEL_RESOURCE_ATTRIBUTES, unless more is asked for: the process detector would export the command line
    // and the user's name.
    resourceDetectors: process.env.OTEL_NODE_RESOURCE_DETECTORS ? undefined : [resources.envDetector],
    logRecordProcessors: [],
    metricReaders: server ? [server] : [],
    sampler: keepsFew
      ? new samplers.ParentBasedSampler({ root: new samplers.TraceIdRatioBasedSampler(SAMPLED) })
      : undefined,
    ...(tracing ? {} : { spanProcessors: [] }),
  });
  sdk.start();
  // Following a context costs something on every promise.
  if (!tracing) context.disable();
  if (server) gaugeProcess();
  return sdk;
}

async function serveMetrics({
  host,
  metricsHost,
  metricsPort,
}: BaseConfig): Promise<MetricsServer | undefined> {
  if (metricsPort === undefined) return undefined;
  const { MetricsServer } = await import('./metrics-server.js');
  const server = new MetricsServer(metricsHost ?? host, metricsPort);
  await server.startServer().catch((error: unknown) => {
    throw new ConfigError(`Bad setting: CARDROOM_METRICS_PORT cannot be used (${String(error)}).`);
  });
  return server;
}
