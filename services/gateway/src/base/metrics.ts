import { counter, timer } from '@cardroom/event-log';

export const timeAction = timer('action', "From reading a socket's message to answering it");
export const timeRequest = timer('request', 'From reading a REST request to the end of its answer');
export const countRefusals = counter('refusals', 'Messages and requests that were refused');
export const countResyncs = counter(
  'resyncs',
  'Times that a gateway or a client had to catch up with a table',
);
export const countDropped = counter('sockets.dropped', 'Sockets that the gateway gave up on');

/** Prometheus sees no rise in a series that begins above zero, and these are the ones that alerts watch. */
export function countFromZero(): void {
  for (const code of ['UNAVAILABLE', 'OVERLOADED']) countRefusals(0, { code });
  for (const cause of ['gap', 'asked']) countResyncs(0, { cause });
  for (const reason of ['slow', 'silent', 'flooding']) countDropped(0, { reason });
}
