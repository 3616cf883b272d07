export { ActiveSet } from './active-set.js';
export type { AggregateKind, Step } from './aggregate-kind.js';
export { backoffMs, Bell, pause } from './bell.js';
export type { Order } from './command-runner.js';
export { EventStore } from './event-store.js';
export { Host } from './host.js';
export { STALLS } from './hosted-aggregate.js';
export { isKeyList, Keyring, type KeyPurpose } from './keyring.js';
export { type Lease, Leases } from './leases.js';
export {
  type Committed,
  follows,
  type Head,
  Log,
  type LogFormat,
  NO_COMMITS,
  type PlacedEvent,
} from './log.js';
export { counter, gauge, type Reading, timer } from './metrics.js';
export type { Projection, Span } from './projection.js';
export { NOT_PARKED, Projector } from './projector.js';
export { NO_RECOVERY, type RoomMode } from './room-mode.js';
export { Snapshots } from './snapshots.js';
export { StoreTimeoutError } from './store-timeout.js';
export type { Stored, Stream } from './stream.js';
export { currentTraceparent, inNewTrace, inSpan, markInTrace } from './tracing.js';
export { Turn } from './turn.js';
