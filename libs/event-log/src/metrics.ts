import { type Counter, type Histogram, type Meter, metrics } from '@opentelemetry/api';

/** A label's values come from the code's own short lists: never an id, a name or anything that a client sent. */
export type Labels = Readonly<Record<string, string>>;
export type Reading = readonly [value: number, labels?: Labels];

const BUCKETS_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

/** Modules load before the telemetry starts, so an instrument is made at its first use. */
function meter(): Meter {
  return metrics.getMeter('cardroom');
}

/** Served as `cardroom_NAME_total`. Add 0 at the start, or Prometheus misses the first rise. */
export function counter(name: string, description: string): (amount: number, labels?: Labels) => void {
  let instrument: Counter | undefined;
  return (amount, labels) =>
    (instrument ??= meter().createCounter(`cardroom.${name}`, { description })).add(amount, labels);
}

/** Served as the histogram `cardroom_NAME_duration_seconds`. `startedMs` is from `performance.now()`. */
export function timer(name: string, description: string): (startedMs: number, labels?: Labels) => void {
  const options = { description, advice: { explicitBucketBoundaries: BUCKETS_SECONDS } };
  let instrument: Histogram | undefined;
  return (startedMs, labels) => {
    instrument ??= meter().createHistogram(`cardroom.${name}.duration_seconds`, options);
    instrument.record((performance.now() - startedMs) / 1000, labels);
  };
}

/** Served as `cardroom_NAME`. It is read at each scrape, and left out of one in which `read` throws. */
export function gauge(
  name: string,
  description: string,
  read: () => readonly Reading[] | Promise<readonly Reading[]>,
): void {
  meter()
    .createObservableGauge(`cardroom.${name}`, { description })
    .addCallback(async (result) => {
      for (const [value, labels] of await read()) result.observe(value, labels);
    });
}

/** A gauge of something that the instances share, such as a store. */
export const sharedGauge: typeof gauge = (name, description, read) =>
  gauge(name, `${description}. Every instance reports the same, so take the max and not the sum`, read);
