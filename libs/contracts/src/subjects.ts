import { fnv1a } from './fnv.js';

/** Part of the stored format: an aggregate's subject holds its partition. */
export const PARTITIONS = 32;

/** Each service that writes events has one log, under its own name. */
export type LogName = string;

const AGGREGATE_ID = /^[A-Za-z0-9_-]{1,64}$/;

/** Ids become subject tokens, where a dot, a space or a wildcard would change the meaning. */
export function isAggregateId(id: string): boolean {
  return AGGREGATE_ID.test(id);
}

/** The hash's high half is folded in, because its low bits mix poorly. */
export function partitionOf(aggregateId: string): number {
  const hash = fnv1a(aggregateId);
  return ((hash ^ (hash >>> 16)) >>> 0) % PARTITIONS;
}

export function streamOf(log: LogName): string {
  return log.toUpperCase();
}

export function subjectOf(log: LogName, aggregateId: string): string {
  if (!isAggregateId(aggregateId))
    throw new RangeError('An aggregate id is 1 to 64 letters, digits, _ or -.');
  return `${log}.${partitionOf(aggregateId)}.${aggregateId}`;
}

export function aggregateIdIn(subject: string): string {
  return subject.slice(subject.lastIndexOf('.') + 1);
}

/** Where the stream republishes each stored commit, at most once. */
export function liveSubjectOf(log: LogName, aggregateId: string): string {
  return `live.${subjectOf(log, aggregateId)}`;
}

/** Where the owner of a partition listens for commands. */
export function commandSubjectOf(log: LogName, partition: number): string {
  return `command.${log}.${partition}`;
}

export const GATEWAY_HEARTBEAT_SUBJECT = 'heartbeat.gateway';
export const GATEWAY_HEARTBEAT_MS = 500;

/** A gateway that is not heard for this long is taken to be gone. */
export const GATEWAY_SILENCE_MS = 4 * GATEWAY_HEARTBEAT_MS;

/** A backup asks every host to hold back its commands, for so many milliseconds in decimal. 0 ends the pause. */
export const PAUSE_SUBJECT = 'operator.pause';

/** Shorter than a caller waits for an answer. A host ends a pause by itself, whatever became of who asked. */
export const PAUSE_MAX_MS = 3000;

/** Where gateways say who is watching an aggregate. `*` hears every one in the log. */
export function presenceSubjectOf(log: LogName, aggregateId: string): string {
  return `presence.${log}.${aggregateId}`;
}
