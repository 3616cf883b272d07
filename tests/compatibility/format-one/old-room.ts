import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { inNewRoom, RIGHTS, type Room, SERVICES } from '@cardroom/launcher';
import { openBackup } from '../../../services/cli/src/backup/backup-folder.js';
import { loadRows } from '../../../services/cli/src/backup/rows.js';
import { loadFormatOne } from '../../../services/cli/src/format-one/load-backup.js';
import { migrateService } from '../../../services/cli/src/stores/migrations.js';
import { withPostgres } from '../../../services/cli/src/stores/postgres-client.js';
import { provision } from '../../../services/cli/src/stores/provision.js';
import { CLI, testEnv } from '../../support/platform.js';
import { ROOT } from '../../support/root.js';
import { Release } from '../releases.js';
import type { Games } from '../stored/facts.js';

/** What `record-unpaid.ts` had release 0.1.0 write. */
export const recording = new Release(join(ROOT, 'tests/compatibility/format-one/unpaid'));

export interface Recorded {
  readonly games: Games;
  /** Hal has left this table, and has `chips`. The table log's last commit owes him more. */
  readonly unpaid: { readonly table: string; readonly chips: number; readonly owed: number };
}

/** Makes a data folder with the streams and schemas of release 0.1.0, and runs its servers for `use`. */
export async function inOldRoom(
  data: string,
  use: (room: Room) => Promise<void>,
  env: NodeJS.ProcessEnv = {},
): Promise<void> {
  const { manifest, keys } = await openBackup(recording.backup);
  await inNewRoom({ root: ROOT, data, env: testEnv(env) }, { keys, mode: manifest.mode }, async (room) => {
    await loadOldRoom(room, recording);
    await use(room);
  });
}

/** Fills empty servers from a recorded backup, with the streams, roles and schemas of release 0.1.0. */
export async function loadOldRoom(room: Room, recorded: Release): Promise<void> {
  const backup = await openBackup(recorded.backup);
  const { manifest } = backup;
  if (manifest.format !== 1) throw new Error('The recording is not in format 1.');
  const { stores } = room;
  await provision(stores);
  await Promise.all(
    SERVICES.map((each) => migrateService(each, room, manifest.migrations[RIGHTS[each.name].schema])),
  );
  await withPostgres(stores.postgresUrl, (postgres) => loadRows(postgres, backup));
  await loadFormatOne(stores, { ...backup, manifest });
}

/** The settings that name a room's servers to a command. */
export function envOf({ stores, keys, mode }: Room): NodeJS.ProcessEnv {
  const passwords = Object.entries(stores.postgresPasswords ?? {});
  return {
    CARDROOM_MODE: mode,
    CARDROOM_NATS_URL: stores.natsUrl,
    CARDROOM_POSTGRES_URL: stores.postgresUrl,
    ...keys,
    ...Object.fromEntries(
      passwords.map(([login, word]) => [`POSTGRES_PASSWORD_${login.toUpperCase()}`, word]),
    ),
  };
}

/** Runs `cardroom migrate`, and kills it with its children soon after it says that a step has begun. */
export async function killInStep(step: number, env: NodeJS.ProcessEnv, afterMs = 0): Promise<void> {
  const child = spawn(process.execPath, [CLI, 'migrate'], { env: testEnv(env), detached: true });
  let printed = '';
  let killing: NodeJS.Timeout | undefined;
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    printed += text;
    if (printed.includes(`step ${step} of`) && child.exitCode === null)
      killing ??= setTimeout(() => process.kill(-child.pid!, 'SIGKILL'), afterMs);
  });
  child.once('exit', () => clearTimeout(killing));
  const [code] = await once(child, 'close');
  if (code) throw new Error(`The migration failed before it was killed:\n${printed}`);
}
