import { counter, timer } from '@cardroom/event-log';

export const timeAction = timer(
  'action',
  "From reading a socket's message to answering it. A poker action has the type action",
);
export const timeRequest = timer(
  'request',
  'From reading a REST request to the end of its answer, by class of status',
);
export const countRefusals = counter('refusals', 'Messages and requests that were refused');
export const countResyncs = counter(
  'resyncs',
  "Times that a gateway asked an owner for frames that it missed (gap), or a client asked for a poker table's state again (asked)",
);
export const countDropped = counter(
  'sockets.dropped',
  'Sockets that the gateway dropped as slow, silent or flooding',
);

/** Prometheus sees no rise in a series that begins above zero, and these are the ones that alerts watch. */
export function countFromZero(): void {
  for (const code of ['UNAVAILABLE', 'OVERLOADED']) countRefusals(0, { code });
  for (const cause of ['gap', 'asked']) countResyncs(0, { cause });
  for (const reason of ['slow', 'silent', 'flooding']) countDropped(0, { reason });
}
