import { Commit } from '@cardroom/contracts';
import type { Stored } from './stream.js';

/**
 * A commit's time and open flag. A damaged message counts as old and closed, so that it cannot stop a scan of a shard.
 */
export function envelopeOf({ bytes }: Stored): Pick<Commit, 'atMs' | 'isOpen'> {
  try {
    return Commit.decode(bytes);
  } catch {
    return { atMs: 0, isOpen: false };
  }
}
