/** Each service that writes events has one log, under its own name. */
export type LogName = string;

const AGGREGATE_ID = /^[A-Za-z0-9_-]{1,64}$/;

/** Ids become subject tokens, where a dot, a space or a wildcard would change the meaning. */
export function isAggregateId(id: string): boolean {
  return AGGREGATE_ID.test(id);
}

/** Where an event stands in its aggregate's log. */
export interface EventPlace {
  readonly version: number;
  readonly index: number;
}

export function isSamePlace(a: EventPlace, b: EventPlace | undefined): boolean {
  return a.version === b?.version && a.index === b.index;
}

/** A shard's name. Positions in the shard are stored under it. */
export function shardNameOf(log: LogName, index: number): string {
  return `${log}_${index}`;
}

export function streamOf(logOrShard: string): string {
  return logOrShard.toUpperCase();
}

export const TABLE_SHARDS_DEFAULT = 4;

/** How many shards a log has in a room whose table log has so many. The wallet's is a single aggregate. */
export function shardCountOf(log: LogName, tableShards: number): number {
  if (log === 'wallet') return 1;
  return log === 'table' ? tableShards : Math.ceil(tableShards / 2);
}

export function aggregateIdIn(subject: string): string {
  return subject.slice(subject.lastIndexOf('.') + 1);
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

/**
 * The longest pause, which is shorter than a caller's timeout. A host ends a pause by itself, even if whoever asked has
 * died.
 */
export const PAUSE_MAX_MS = 3000;

/** Where gateways say who is watching an aggregate. `*` hears every one in the log. */
export function presenceSubjectOf(log: LogName, aggregateId: string): string {
  return `presence.${log}.${aggregateId}`;
}
