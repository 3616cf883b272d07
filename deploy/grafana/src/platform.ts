import { board, figure, graph } from './panels.js';
import { maxBy, percentile, promql, rateBy, sumBy } from './queries.js';

const ACTIONS = 'cardroom_action_duration_seconds_bucket{type="action"}';

export const platform = board({
  uid: 'cardroom-platform',
  title: 'Platform',
  from: 'now-1h',
  refresh: '30s',
  rows: {
    Now: [
      figure(
        'Alerts firing',
        { about: 'Each has an entry in docs/operators/runbook.md.', badFrom: 1 },
        promql('count(ALERTS{alertname=~"Cardroom.*", alertstate="firing"}) or vector(0)'),
      ),
      figure(
        'Services up',
        { about: 'Of gateway, table, seating, casino and wallet.', badBelow: 5 },
        promql('count(count by (service_name) (cardroom_process_start_seconds))'),
      ),
      figure(
        'Dependencies down',
        { about: "Instances' failing health checks: NATS, Postgres, Redis, leases.", badFrom: 1 },
        promql('sum(1 - cardroom_dependency_up)'),
      ),
      figure('Sockets', { about: 'Open WebSockets on all gateways.' }, promql('sum(cardroom_sockets)')),
      figure(
        'Action p99',
        {
          about: "From reading a player's action to its ack, which waits for the append.",
          unit: 's',
          badFrom: 0.5,
        },
        percentile(99, ACTIONS),
      ),
      figure(
        'Stuck',
        { about: 'Tables, tournaments and games that are 10 s overdue.', badFrom: 1 },
        promql('sum(cardroom_stuck_aggregates)'),
      ),
    ],
    Players: [
      graph(
        'Action latency',
        { about: "From reading a player's action to its ack.", unit: 's' },
        percentile(50, ACTIONS),
        percentile(95, ACTIONS),
        percentile(99, ACTIONS),
      ),
      graph(
        'Socket messages',
        { about: 'Answered each second, by type.', unit: 'ops' },
        rateBy('type', 'cardroom_action_duration_seconds_count'),
      ),
      graph(
        'Refusals',
        {
          about: "UNAVAILABLE and OVERLOADED are the platform's faults. The rest are the clients'.",
          unit: 'ops',
        },
        rateBy('code', 'cardroom_refusals_total'),
      ),
      graph(
        'Sockets by gateway',
        { about: 'A gateway takes 20,000.' },
        sumBy('instance', 'cardroom_sockets'),
      ),
      graph(
        'Sockets dropped',
        { about: 'Too slow to read, silent, or flooding.', unit: 'ops' },
        rateBy('reason', 'cardroom_sockets_dropped_total'),
      ),
      graph(
        'Resyncs',
        {
          about:
            'gap: a gateway missed frames and asked their owner. asked: a watching client asked for the state again.',
          unit: 'ops',
        },
        rateBy('cause', 'cardroom_resyncs_total'),
      ),
      graph(
        'REST requests',
        { about: 'By class of status.', unit: 'ops' },
        rateBy('status', 'cardroom_request_duration_seconds_count'),
      ),
      graph(
        'REST latency',
        { about: 'Exports and rebuilds are in it.', unit: 's' },
        percentile(50, 'cardroom_request_duration_seconds_bucket'),
        percentile(95, 'cardroom_request_duration_seconds_bucket'),
      ),
      graph(
        'Message latency by type, p95',
        { about: 'A buy-in or a bet also waits for the ledger.', unit: 's' },
        percentile(95, 'cardroom_action_duration_seconds_bucket', 'type'),
      ),
    ],
    Processes: [
      graph(
        'Instances',
        { about: 'Those that answer a scrape.' },
        promql('count by (service_name) (cardroom_process_start_seconds)', '{{service_name}}'),
      ),
      graph(
        'Uptime',
        { about: "Of each service's youngest instance. A saw's teeth are restarts.", unit: 's' },
        promql('time() - max by (service_name) (cardroom_process_start_seconds)', '{{service_name}}'),
      ),
      graph(
        'Dependencies',
        { about: 'The share of instances that find each well.', unit: 'percentunit' },
        promql('avg by (dependency) (cardroom_dependency_up)', '{{dependency}}'),
      ),
      graph(
        'Processor',
        { about: "Each service's busiest instance. Near 100% of a core, add another.", unit: 'percentunit' },
        maxBy('service_name', 'rate(cardroom_process_cpu_seconds_total[$__rate_interval])'),
      ),
      graph(
        'Memory',
        { about: "Each service's largest instance.", unit: 'bytes' },
        maxBy('service_name', 'cardroom_process_memory_bytes'),
      ),
      graph(
        'Event loop delay',
        { about: 'The longest wait between two scrapes.', unit: 's' },
        maxBy('service_name', 'cardroom_event_loop_delay_seconds'),
      ),
    ],
  },
});
