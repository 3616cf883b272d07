import { type CasinoEvent, casinoLog } from '@cardroom/contracts/casino';
import { tableLog } from '@cardroom/contracts/table-service';
import { type BucketSettings, EventStore, Keyring, Log, openBucket } from '@cardroom/event-log';
import type { PlacedEvent } from '@cardroom/decider';
import { LaunchError, OPERATOR } from '@cardroom/launcher';
import { connectNats } from '@cardroom/service-kit/nats';
import { pino } from 'pino';
import type { Audited } from './audited.js';
import { auditGame } from './game-audit.js';
import { auditTable } from './table-audit.js';

export interface Access {
  readonly natsUrl: string;
  readonly archive: BucketSettings;
  readonly dealerKeys: string;
  /** With these, the cards that were sent face down are compared too. */
  readonly holeKeys: string | undefined;
}

async function* eventsOf<Event>(log: Log<Event>, id: string): AsyncIterable<PlacedEvent<Event>> {
  for await (const { events } of log.read(id)) yield* events;
}

/** Reads a table's or a HedgeEm game's log, and audits its finished deals. */
export async function* auditLog(
  { natsUrl, archive, dealerKeys, holeKeys }: Access,
  id: string,
  handNumber: number | undefined,
): AsyncIterable<Audited> {
  const keyring = new Keyring({ dealer: dealerKeys, ...(holeKeys && { hole: holeKeys }) });
  const nats = await connectNats(OPERATOR, natsUrl).catch((error: unknown) => {
    throw new LaunchError(`NATS cannot be reached: ${String(error)}`);
  });
  try {
    const store = new EventStore(nats, 1, pino({ enabled: false }), { bucket: openBucket(archive) });
    yield* auditTable(eventsOf(new Log(tableLog, await store.log(tableLog.name), keyring), id), handNumber);
    if (handNumber !== undefined) return;
    const events: CasinoEvent[] = [];
    for await (const { event } of eventsOf(
      new Log(casinoLog, await store.log(casinoLog.name), keyring),
      id,
    )) {
      // A roulette table has no deck to audit, and its log is too long to read to the end.
      if (event.event?.$case === 'roulette') return;
      events.push(event);
    }
    const game = auditGame(events);
    if (game) yield game;
  } finally {
    await nats.close();
  }
}
