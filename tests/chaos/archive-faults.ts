import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cardroom } from '../support/index.js';
import { ROOT } from '../support/root.js';
import type { Cluster } from './cluster/cluster.js';
import type { Fault } from './fault.js';

const STEPS = ['storing', 'reading back', 'recording', 'carrying', 'trimming'];
const RUNS_MAX = 5;

function archive({ env }: Cluster, more: NodeJS.ProcessEnv = {}) {
  return cardroom(['archive', '--external', '--keep', '0'], { ...env, ...more });
}

/** A run may meet a takeover, and then says that it should be run again. */
export async function archiveAll(cluster: Cluster): Promise<void> {
  for (let runs = 1; ; runs++) {
    const { code, stderr } = await archive(cluster);
    if (code === 0) return;
    if (runs === RUNS_MAX) throw new Error(stderr);
  }
}

async function killAt(cluster: Cluster, step: string): Promise<void> {
  const env = {
    NODE_OPTIONS: `--enable-source-maps --import ${join(ROOT, 'tests/chaos/die-at-step.js')}`,
    DIE_AFTER: step,
  };
  const ending = await archive(cluster, env).catch((error: { signal?: string }) => error.signal);
  if (ending !== 'SIGKILL')
    throw new Error(`The archiver was not killed after ${step}: ${JSON.stringify(ending)}`);
}

export const ARCHIVE_FAULTS: readonly Fault[] = [
  {
    name: 'kill the archiver at each step',
    async strike(cluster, playsOn) {
      for (const step of STEPS) await killAt(cluster, step).then(playsOn);
      await archiveAll(cluster);
    },
  },
  {
    name: "trim the log while a stale owner's appends are on their way",
    async strike(cluster, playsOn) {
      const stale = cluster.tableOwner;
      stale.hold({ outward: true, inward: false });
      try {
        await playsOn();
        await archiveAll(cluster);
      } finally {
        stale.hold({ outward: false, inward: false });
      }
    },
    isShort: true,
  },
  {
    name: "take the archive's bucket away, and kill a table owner",
    async strike(cluster, playsOn) {
      const folder = cluster.env.CARDROOM_ARCHIVE!;
      await archiveAll(cluster);
      renameSync(folder, `${folder}-away`);
      writeFileSync(folder, '');
      try {
        await cluster.tableOwner.kill().then(playsOn);
        if ((await archive(cluster)).code === 0)
          throw new Error('An archive run without a bucket did not fail.');
      } finally {
        rmSync(folder);
        renameSync(`${folder}-away`, folder);
      }
    },
  },
];
