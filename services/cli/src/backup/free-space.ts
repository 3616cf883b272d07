import { statfs } from 'node:fs/promises';
import { LaunchError } from '@cardroom/launcher';

/** The share of the disk that must stay free. It may be the room's own disk, and a room stops when that is full. */
const SPARED_SHARE = 0.05;
const SPARED_BYTES_MAX = 2e9;

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 })} MB`;
}

/** Throws unless the folder's disk can take this much more and still have some to spare. */
export async function needSpace(folder: string, bytes: number, advice: string): Promise<void> {
  const { bsize, bavail, blocks } = await statfs(folder);
  // Some network file systems tell no size.
  if (blocks === 0) return;
  const [free, spared] = [bavail * bsize, Math.min(blocks * bsize * SPARED_SHARE, SPARED_BYTES_MAX)];
  if (free - bytes < spared)
    throw new LaunchError(
      `The disk of ${folder} is too full: ${megabytes(free)} is free, ${megabytes(bytes)} more is needed, and ${megabytes(spared)} must stay free. ${advice}`,
    );
}
