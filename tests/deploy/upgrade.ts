import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { externalRoom } from '@cardroom/launcher';
import { loadOldRoom } from '../compatibility/format-one/old-room.js';
import { Release, RELEASES } from '../compatibility/releases.js';
import { dismiss, gather } from '../compatibility/stored/company.js';
import { expectFacts } from '../compatibility/stored/expect-facts.js';
import type { Facts } from '../compatibility/stored/facts.js';
import { finishPlay } from '../compatibility/stored/finish-play.js';
import { eventually } from '../e2e/fixtures/eventually.js';
import { freshSecrets } from './play.js';
import type { Container, Rehearsal } from './rehearsal.js';

const firstRelease = new Release(join(RELEASES, '0.1.0'));

/** New passwords for the servers, with the keys of the room that release 0.1.0 recorded. */
export async function oldRoomSecrets(): Promise<Record<string, string>> {
  const keys = JSON.parse(readFileSync(join(firstRelease.backup, 'keys.json'), 'utf8'));
  return { ...(await freshSecrets()).values, ...keys };
}

/** Leaves empty servers as release 0.1.0 left its own, when it was stopped with every kind of game under way. */
export async function writeOldRoom(host: Rehearsal, operator: Container): Promise<void> {
  await loadOldRoom(externalRoom(await host.onLoopback(operator.env)), firstRelease);
}

/** The upgraded room must answer as the release did, and its games must end as they did there. */
export async function playOn(url: string, adminToken: string): Promise<void> {
  const { games, history, underWay, ending } = firstRelease.read<Facts>('facts');
  const company = await gather({ url, token: async () => adminToken }, 'login');
  try {
    await expectFacts(company, [...history, ...underWay]);
    await finishPlay(company, games);
    await eventually(() => expectFacts(company, ending));
    expect((await company.admin.api.parkedCommits()).items).toEqual([]);
  } finally {
    dismiss(company);
  }
}
