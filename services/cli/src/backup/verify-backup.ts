import { randomUUID } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { type AnswerOf, type Reconciliation, routeCall } from '@cardroom/contracts/api';
import { Child, inNewRoom, LaunchError, OPERATOR, platformStatus, Reaper } from '@cardroom/launcher';
import { Bus } from '@cardroom/service-kit/bus';
import { connectNats } from '@cardroom/service-kit/nats';
import { operator } from '@cardroom/service-kit/tokens';
import { pino } from 'pino';
import { PACKAGE_ROOT } from '../package-root.js';
import type { Progress } from '../progress.js';
import { showingProgress } from '../reconciling.js';
import { type Backup, openBackup } from './backup-folder.js';
import { needSpace } from './free-space.js';
import { restoreBackup } from './restore-backup.js';

/**
 * The settings that could point the scratch room at the real room's servers, bucket or collector. The two that say
 * where server programs come from are exempt.
 */
const ROOM_SETTING = /^(CARDROOM_(?!CACHE_DIR$|SERVERS_FROM$)|OTEL_|PG)/;
/** A guess at how much the compressed rows and commits grow, with their indexes, and at what empty servers take. */
const GROWTH = 10;
const SERVERS_BYTES = 200e6;
const RECONCILING = { timeoutMs: 12 * 3_600_000, retryForMs: 30_000 };
const STOP_GRACE_MS = 150_000;

interface Trial {
  readonly folder: string;
  readonly passphrase: string | undefined;
  /** The folder in which the scratch room is made. */
  readonly scratch: string;
  readonly signal: AbortSignal;
}

/**
 * Deletes the real room's settings from this process's environment, so that neither a library nor a child can find
 * them.
 */
function forgetRoomSettings(env: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(env)) if (ROOM_SETTING.test(name)) Reflect.deleteProperty(env, name);
}

/** Makes each report of progress throw once the signal is aborted. Work reports often, so this ends it promptly. */
function interruptible(progress: Progress, signal: AbortSignal): Progress {
  return {
    ...progress,
    step(name, total) {
      signal.throwIfAborted();
      progress.step(name, total);
    },
    advance(amount) {
      signal.throwIfAborted();
      progress.advance(amount);
    },
  };
}

function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
  });
}

/** Restores a backup as a scratch room on servers of its own, starts that, and reconciles it from the start. */
export async function verifyBackup(
  { folder, passphrase, scratch, signal }: Trial,
  shown: Progress,
): Promise<{ backup: Backup; books: Reconciliation }> {
  const { env } = process;
  forgetRoomSettings(env);
  const progress = interruptible(shown, signal);
  const backup = await openBackup(folder, { passphrase, progress });
  const { keys, bytes, manifest } = backup;
  const { mode } = manifest;

  const place = await mkdtemp(join(scratch, 'cardroom-verify-')).catch((error: unknown) => {
    throw new LaunchError(`No scratch room can be made in ${scratch}: ${String(error)}`);
  });
  const data = join(place, 'room');
  const reaper = new Reaper(place);
  // The children do not hold the event loop open.
  const heartbeat = setInterval(() => undefined, 60_000);
  let room: Child | undefined;
  try {
    const needed = bytes.segments + GROWTH * bytes.rest + SERVERS_BYTES;
    await needSpace(scratch, needed, 'Name a folder on another disk with --scratch.');
    progress.step('Preparing the servers');
    await inNewRoom({ root: PACKAGE_ROOT, data, env }, { keys, mode }, (empty) =>
      restoreBackup(backup, empty, 'This is a trial of a backup.', progress),
    );
    progress.step('Starting the restored room');
    const command = {
      name: 'The restored room',
      file: process.execPath,
      args: [
        join(PACKAGE_ROOT, 'services/cli/dist/main.js'),
        'start',
        '--data',
        data,
        '--port',
        '0',
        '--no-bots',
      ],
      env: { ...env, CARDROOM_MODE: mode, CARDROOM_UPKEEP_JOBS: 'off' },
      readyWhen: ['Cardroom is ready'],
    };
    room = new Child(command, reaper);
    await unlessAborted(room.ready(), signal);
    return { backup, books: await reconcile(data, shown, signal) };
  } finally {
    shown.step('Cleaning up');
    await room?.stop(STOP_GRACE_MS);
    await reaper.reap();
    clearInterval(heartbeat);
  }
}

/** Reconciles by calling the wallet over the bus, since the gateway would time out on a large room. */
async function reconcile(data: string, progress: Progress, signal: AbortSignal): Promise<Reconciliation> {
  const nats = await connectNats(OPERATOR, platformStatus(data).natsUrl);
  try {
    const bus = new Bus(nats, pino({ enabled: false }));
    const request = {
      bearer: operator('admin'),
      commandId: randomUUID(),
      params: undefined,
      body: undefined,
    };
    const run = bus.call(routeCall('reconciliation'), { ...request, query: { since: 'start' } }, RECONCILING);
    const ask = async (): Promise<AnswerOf<'reconciliationProgress'>> => {
      const answer = await bus.call(routeCall('reconciliationProgress'), { ...request, query: undefined });
      return answer.ok ? answer.value : { commits: null };
    };
    const books = await showingProgress(unlessAborted(run, signal), ask, progress);
    if (books.ok) return books.value;
    throw new LaunchError(`The restored room could not be reconciled. ${books.refusal.message}`);
  } finally {
    await nats.close();
  }
}
