import { PrometheusExporter } from '@opentelemetry/exporter-prometheus';
import { metrics } from '@opentelemetry/sdk-node';

/** The limit on reading one gauge, so that a hung store drops only its own gauges and not those that show the fault. */
const READ_MS = 2500;

/** Serves `/metrics`. Each series names its service, so rules and dashboards work under any scrape config. */
export class MetricsServer extends PrometheusExporter {
  constructor(host: string, port: number) {
    super({
      host,
      port,
      preventServerStart: true,
      withResourceConstantLabels: /^service\.name$/,
      withoutScopeInfo: true,
      withoutTargetInfo: true,
    });
  }

  override collect(): ReturnType<PrometheusExporter['collect']> {
    return super.collect({ timeoutMillis: READ_MS });
  }

  /**
   * Gauges use delta temporality. A cumulative one would keep its last value for ever, even for a projection that has
   * moved to another instance.
   */
  override selectAggregationTemporality(type: metrics.InstrumentType): metrics.AggregationTemporality {
    const { DELTA, CUMULATIVE } = metrics.AggregationTemporality;
    return type === metrics.InstrumentType.OBSERVABLE_GAUGE ? DELTA : CUMULATIVE;
  }
}
