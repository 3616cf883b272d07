import { Room } from './fixtures/room.js';
import { accounts } from './operations/accounts.js';
import { alerts } from './operations/alerts.js';
import { Collector } from './operations/collector.js';
import { dashboards } from './operations/dashboards.js';
import { failover } from './operations/failover.js';
import { metrics } from './operations/metrics.js';
import { parked } from './operations/parked.js';
import { Prometheus } from './operations/prometheus.js';
import { tables } from './operations/tables.js';
import { traces } from './operations/traces.js';

// These share one platform, which is scraped and traced throughout.
const env: NodeJS.ProcessEnv = {
  OTEL_RESOURCE_ATTRIBUTES: 'deployment.environment.name=club%20one',
  CARDROOM_METRICS_PORT: '0',
  CARDROOM_RECONCILE_SECONDS: '2',
};
const collector = new Collector(env);
const room = new Room({ env });
const prometheus = new Prometheus(room);

describe('traces', () => traces(room, collector));
describe('accounts', () => accounts(room));
describe('tables and games', () => tables(room));
describe('parked commits', () => parked(room, prometheus));
describe('metrics', () => metrics(room, prometheus));
describe('a failover', () => failover(room));
describe('dashboards', () => dashboards(room, prometheus));
describe('alerts', () => alerts(prometheus));
