import { LaunchError, RIGHTS, type Room, SERVICES } from '@cardroom/launcher';
import type pg from 'pg';
import type { Progress } from '../progress.js';
import { migrateService } from '../stores/migrations.js';
import { withPostgres } from '../stores/postgres-client.js';
import { provisionRoles } from '../stores/provision.js';
import { type StreamAdmin, withStreamAdmin } from '../stores/streams.js';
import { checked } from './check-copy.js';
import { firstUnreadable } from './convert.js';
import { copyLog } from './copy-log.js';
import { FirstUptime } from './first-uptime.js';
import { type Marker, readMarker, writeMarker } from './marker.js';
import { existingShards, makeShards, openShards, removeEmptyShards } from './new-shards.js';
import { fenceOldLogs, FORMATS, type OldLog, openOldLogs, removeOldLogs } from './old-logs.js';
import { runningServices } from './old-services.js';
import { replaceNotes } from './parked-notes.js';
import { type Pointers, pointersInto } from './pointers.js';
import { checkSpace } from './space.js';
import { readOldPlace } from './wallet-rows.js';

const STEPS = {
  look: 'Checking that the room is stopped and that a copy fits',
  close: 'Closing the old logs',
  copy: 'Copying the logs into shards',
  check: 'Checking the copy',
  schemas: 'Migrating the schemas',
  pointers: 'Moving positions, snapshots and parked payments',
  open: 'Opening the shards',
  remove: 'Removing the old logs',
} as const;

interface Migration {
  readonly room: Pick<Room, 'stores' | 'mode'>;
  readonly admin: StreamAdmin;
  readonly postgres: pg.Client;
  readonly progress: Progress;
  readonly natsFolder: string | undefined;
}

/**
 * Takes a room that release 0.1.0 wrote to the present form, and leaves any other alone. Killed at any point, it goes
 * on when it is run again. `natsFolder` is on NATS's disk, where that is this machine's.
 */
export function migrateFormatOne(
  room: Migration['room'],
  progress: Progress,
  natsFolder?: string,
): Promise<void> {
  return withStreamAdmin(room.stores, (admin) =>
    withPostgres(room.stores.postgresUrl, async (postgres) => {
      if (!(await isDue(admin, postgres))) return;
      await postgres.query(`set statement_timeout = 0; set idle_session_timeout = 0`);
      progress.step('Waiting for another migration');
      await postgres.query(`select pg_advisory_lock(hashtext('cardroom format one'))`);
      if (await isDue(admin, postgres)) await migrate({ room, admin, postgres, progress, natsFolder });
    }),
  );
}

async function isDue(admin: StreamAdmin, postgres: pg.Client): Promise<boolean> {
  if ((await readMarker(admin)) || (await openOldLogs(admin)).some(({ exists }) => exists)) return true;
  if ((await existingShards(admin)).length > 0) return false;
  // NATS has lost every log, which only the wallet's old positions can show.
  for (const { name } of FORMATS) if (await readOldPlace(postgres, name)) return true;
  return false;
}

function begin({ progress }: Migration, step: keyof typeof STEPS, logs: readonly OldLog[] = []): void {
  const names = Object.keys(STEPS);
  progress.say(`Migration from 0.1.0, step ${names.indexOf(step) + 1} of ${names.length}: ${STEPS[step]}`);
  progress.step(
    STEPS[step],
    logs.reduce((total, { messages }) => total + messages, 0),
  );
}

async function migrate(migration: Migration): Promise<void> {
  const { admin, room, progress } = migration;
  const marker = await readMarker(admin);
  const tableShards = marker?.tableShards ?? room.stores.logShards;
  const { notesUpTo } = marker?.checked ?? (await copyAndCheck(migration, tableShards, marker !== undefined));

  begin(migration, 'open');
  await replaceNotes(await admin.store.parked(), notesUpTo);
  // The shards take the subjects first, so that release 0.1.0 can never make its streams anew.
  await openShards(admin, tableShards);
  begin(migration, 'remove');
  await removeOldLogs(admin);
  await writeMarker(admin, undefined);
  progress.step('Finishing');
  progress.say('The room is migrated. Its histories are rebuilt when it starts.');
}

/** Copies the old logs into shards, checks the copy, and moves all that points into them. The old logs stay whole. */
async function copyAndCheck(
  migration: Migration,
  tableShards: number,
  isResumed: boolean,
): Promise<NonNullable<Marker['checked']>> {
  const { admin, postgres, room, progress } = migration;
  begin(migration, 'look');
  await provisionRoles(room.stores);
  await refuseIfUnfit(migration, isResumed);

  begin(migration, 'close');
  if (!isResumed) await removeEmptyShards(admin);
  await writeMarker(admin, { tableShards });
  await fenceOldLogs(admin);
  await makeShards(admin, tableShards);

  const logs = await openOldLogs(admin);
  begin(migration, 'copy', logs);
  for (const log of logs) await copyLog(admin, log, tableShards, progress);

  begin(migration, 'check', logs);
  const uptime = new FirstUptime();
  const allPointers: Pointers[] = [];
  for (const log of logs) {
    const pointers = await checkLog(migration, log, tableShards, uptime);
    if (pointers) allPointers.push(pointers);
  }

  // From here on a service of release 0.1.0 refuses its schema, and so meets none of the new positions.
  begin(migration, 'schemas');
  const withLogs = SERVICES.filter(({ name }) => RIGHTS[name].hasLog);
  await Promise.all(withLogs.map((service) => migrateService(service, room)));

  begin(migration, 'pointers');
  for (const pointers of allPointers)
    for (const warning of await pointers.move()) progress.say(`warning: ${warning}`);
  await uptime.save(postgres);
  const done = { notesUpTo: (await (await admin.store.parked()).extent()).upTo };
  await writeMarker(admin, { tableShards, checked: done });
  return done;
}

/** A first run that is refused here leaves a room that release 0.1.0 can still run. */
async function refuseIfUnfit({ admin, postgres, natsFolder }: Migration, isResumed: boolean): Promise<void> {
  const running = await runningServices(admin);
  if (running.length > 0)
    throw new LaunchError(
      `Services of release 0.1.0 are still running (${running.join(', ')}). Stop them all, and run this again.`,
    );
  const logs = await openOldLogs(admin);
  await checkSpace(admin, logs, natsFolder);
  for (const log of isResumed ? [] : logs.filter(({ format }) => format.effectOf)) {
    // The present wallet would stop for good at an unreadable commit, and pay nothing that comes after it.
    const unreadable = await firstUnreadable(log, (await readOldPlace(postgres, log.name))?.sequence ?? 0);
    if (unreadable)
      throw new LaunchError(
        `Commit ${unreadable.sequence} on ${unreadable.subject} cannot be read, and the wallet has not come to it. ` +
          'Run the room under release 0.1.0 for a minute, so that it is parked, and then migrate.',
      );
  }
}

async function checkLog(
  { admin, postgres, progress }: Migration,
  log: OldLog,
  tableShards: number,
  uptime: FirstUptime,
): Promise<Pointers | undefined> {
  const pointers = log.format.effectOf && (await pointersInto(log, admin, postgres, tableShards));
  let unreadable = 0;
  for await (const moved of checked(admin, log, tableShards)) {
    pointers?.see(moved);
    uptime.see(log.name, moved);
    if (!moved.isReadable) unreadable++;
    progress.advance();
  }
  if (unreadable > 0)
    progress.say(
      `warning: ${unreadable} of the ${log.name} log's commits cannot be read. They are kept, and state no payments.`,
    );
  return pointers;
}
