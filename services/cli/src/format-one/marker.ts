import { ARCHIVE_CONFIG, CLOSED_BECAUSE } from '@cardroom/event-log';
import { z } from 'zod';
import type { StreamAdmin } from '../stores/streams.js';

const KEY = 'cardroom.format-one';
const UNFINISHED =
  'The room\'s migration from release 0.1.0 has not finished. Run "cardroom start", or "cardroom migrate" on servers of your own.';

const Marker = z.object({
  /** Kept from the first run, whatever the setting says at a later one. */
  tableShards: z.int(),
  /** Set once the copy has been checked, and all that points into a log has been moved. */
  checked: z.object({ notesUpTo: z.int() }).optional(),
});

/** How far a migration has come. While the room has one, nothing can open its logs. */
export type Marker = z.infer<typeof Marker>;

export async function readMarker({ store }: StreamAdmin): Promise<Marker | undefined> {
  const text = (await store.info(ARCHIVE_CONFIG.name))?.config.metadata?.[KEY];
  return text ? Marker.parse(JSON.parse(text)) : undefined;
}

/**
 * Stores or removes the marker. It lives in the metadata of one stream, so that all the logs close, and open, in
 * one step.
 */
export async function writeMarker(admin: StreamAdmin, marker: Marker | undefined): Promise<void> {
  const { store, streams, replicas } = admin;
  const info = await store.info(ARCHIVE_CONFIG.name);
  const others = Object.entries(info?.config.metadata ?? {}).filter(
    ([key]) => key !== KEY && key !== CLOSED_BECAUSE,
  );
  const metadata = {
    ...Object.fromEntries(others),
    ...(marker && { [KEY]: JSON.stringify(marker), [CLOSED_BECAUSE]: UNFINISHED }),
  };
  await (info
    ? streams.update(ARCHIVE_CONFIG.name, { metadata })
    : streams.add({ ...ARCHIVE_CONFIG, num_replicas: replicas, metadata }));
}
