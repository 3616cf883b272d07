import { setTimeout as sleep } from 'node:timers/promises';
import type { AnswerOf } from '@cardroom/contracts/api';
import { LaunchError } from '@cardroom/launcher';
import { Refused } from './operator.js';
import { ASK_GAP_MS, type Progress, whileAsking } from './progress.js';

const STALLED_MS = 10 * 60_000;

type Positions = AnswerOf<'rebuildProgress'>['positions'];

export interface RebuildCalls {
  readonly rebuild: () => Promise<AnswerOf<'rebuild'>>;
  readonly progress: () => Promise<AnswerOf<'rebuildProgress'>>;
}

/** Rebuilds the projections, and gives their names. The services answer after four minutes at most, done or not. */
export async function rebuildAll(
  calls: RebuildCalls,
  progress: Progress,
  gapMs = ASK_GAP_MS,
): Promise<string[]> {
  // Play goes on, so each projection is measured against the head that its shard had when first seen.
  const goals = new Map<string, number>();
  const look = async (): Promise<{ positions: Positions; done: number; total: number }> => {
    const { positions } = await calls.progress();
    let [done, total] = [0, 0];
    for (const { projection, shard, position, head } of positions) {
      const goal = goals.get(`${projection} ${shard}`) ?? head;
      goals.set(`${projection} ${shard}`, goal);
      [done, total] = [done + Math.min(position, goal), total + goal];
    }
    // The services check every segment of the archive before they empty a projection, and until then none is
    // behind.
    if (done < total) {
      progress.step('Rebuilding', total);
      progress.advance(done);
    }
    return { positions, done, total };
  };

  progress.step('Checking the archive');
  try {
    return (await whileAsking(calls.rebuild(), look)).projections;
  } catch (error) {
    if (!(error instanceof Refused && error.code === 'STILL_REBUILDING')) throw error;
  }
  for (let [lastDone, movedMs] = [-1, Date.now()]; Date.now() - movedMs < STALLED_MS;) {
    await sleep(gapMs);
    // A service may be restarting. The rebuild goes on when it is back.
    const seen = await look().catch(() => undefined);
    if (!seen) continue;
    if (seen.done === seen.total) return [...new Set(seen.positions.map(({ projection }) => projection))];
    if (seen.done !== lastDone) [lastDone, movedMs] = [seen.done, Date.now()];
  }
  throw new LaunchError(
    `The rebuild has not moved for ${STALLED_MS / 60_000} minutes. See the services' logs.`,
  );
}
