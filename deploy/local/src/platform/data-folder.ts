import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LaunchError, messageOf } from '../launch-error.js';
import type { Mode } from './settings.js';

/** Makes the folder if need be. One that the user made keeps its permissions. */
export function openDataFolder(data: string): void {
  try {
    const made = mkdirSync(data, { recursive: true, mode: 0o700 });
    if (made !== undefined) writeFileSync(join(data, '.gitignore'), '*\n');
    for (const part of ['run', 'logs']) mkdirSync(join(data, part), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new LaunchError(
      `Cannot keep data in ${data} (${messageOf(error)}). Name another folder with --data.`,
    );
  }
}

/** Whether a room's servers have ever run there. */
export function hasServerData(data: string): boolean {
  return ['nats', 'postgres', 'containers'].some((part) => existsSync(join(data, part)));
}

/**
 * Refuses to start a production room as a demo, which gives chips away, or a demo room as production. It marks a new
 * production folder.
 */
export function guardMode(data: string, mode: Mode): void {
  const mark = join(data, 'production');
  if (mode === modeOf(data)) return;
  if (mode === 'demo') {
    throw new LaunchError(
      `This is a production room. Add --production, or delete ${mark} to make it a demo for good.`,
    );
  }
  // A room on servers of the user's own leaves only its logs here.
  if (hasServerData(data) || existsSync(join(data, 'logs', 'gateway.log'))) {
    throw new LaunchError(
      `${data} holds a demo room, whose free chips and bots would stay. Start production in a new folder, with ` +
        '"cardroom start --production --data NEW_FOLDER". To go on with the demo, leave out --production and CARDROOM_MODE.',
    );
  }
  writeFileSync(mark, 'While this file exists, this room does not start in demo mode.\n', { flush: true });
}

export function modeOf(data: string): Mode {
  return existsSync(join(data, 'production')) ? 'production' : 'demo';
}

/** The file that exists in a data folder until a restore into it is complete. */
export function restoreMark(data: string): string {
  return join(data, 'restoring');
}

/** Refuses a half-restored folder. With its logs and without its ledger, a room would pay every cash-out again. */
export function assertRestoreFinished(data: string): void {
  if (existsSync(restoreMark(data)))
    throw new LaunchError(`A restore into ${data} did not finish. Delete that folder, and restore again.`);
}

/** Writes a file that only its owner can read. A reader sees the old content or the new, never a part. */
export function writePrivateJson(file: string, value: unknown, { sync = false } = {}): void {
  const draft = `${file}.draft`;
  const descriptor = openSync(draft, 'w', 0o600);
  try {
    writeFileSync(descriptor, `${JSON.stringify(value, null, 2)}\n`);
    if (sync) fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renameSync(draft, file);
}
