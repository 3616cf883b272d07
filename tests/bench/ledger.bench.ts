import assert from 'node:assert/strict';
import { randomInt, randomUUID } from 'node:crypto';
import type { WalletEvent } from '@cardroom/contracts/wallet';
import type { Log } from '@cardroom/event-log';
import { startService } from '@cardroom/service-kit';
import { Kysely } from 'kysely';
import { Ledger } from '../../services/wallet/src/ledger/ledger.js';
import { lastPublished, OWN_LOG } from '../../services/wallet/src/outbox/outbox.js';
import { Reconciler } from '../../services/wallet/src/reconciliation/reconciler.js';
import { issue, rows, silent, transfer } from '../../services/wallet/src/testing/books.js';
import { walletService } from '../../services/wallet/src/wallet-service.js';
import { startServers, until } from '../support/index.js';
import { compare } from './compare.js';
import { openBaseline } from './ledger-baseline.js';

const ACCOUNTS = Array.from({ length: 50 }, (_, index) => `player:${index}`);
const CHIPS = 1_000_000_000;
const CALLERS = 256;
const ROUND_MS = 3000;

/** Each caller waits for its answer before it asks again. Gives the number of transfers made. */
async function round(send: (id: string, from: string, to: string, amount: number) => Promise<void>) {
  const endMs = performance.now() + ROUND_MS;
  let made = 0;
  const caller = async () => {
    while (performance.now() < endMs) {
      const from = randomInt(ACCOUNTS.length);
      const to = (from + randomInt(1, ACCOUNTS.length)) % ACCOUNTS.length;
      await send(randomUUID(), ACCOUNTS[from]!, ACCOUNTS[to]!, randomInt(1, 100));
      made++;
    }
  };
  await Promise.all(Array.from({ length: CALLERS }, caller));
  return made;
}

const servers = await startServers('nats', 'postgres');
const wallet = await startService(walletService, walletService.config.parse({ ...servers, port: 0 }), silent);
const baseline = await openBaseline(servers.postgresUrl, ACCOUNTS, CHIPS);
try {
  const durability =
    "select current_setting('fsync') as fsync, current_setting('synchronous_commit') as commit";
  assert.deepEqual(await rows(wallet.get(Kysely), durability), [{ fsync: 'on', commit: 'on' }]);

  const ledger = wallet.get(Ledger);
  const log = wallet.get<Log<WalletEvent>>(OWN_LOG);
  await Promise.all(ACCOUNTS.map((account) => ledger.submit(issue(CHIPS, account))));
  let posted = ACCOUNTS.length;

  const ours = {
    name: 'cardroom, posted and published',
    async run() {
      const made = await round(async (id, from, to, amount) => {
        assert.ok((await ledger.submit(transfer(amount, from, to, id))).ok);
      });
      posted += made;
      await until(async () => (await lastPublished(log)).position === posted, { intervalMs: 5 });
      return made;
    },
  };
  const title = `Transfers among ${ACCOUNTS.length} accounts, ${CALLERS} callers, fsync on`;
  const terms = { unit: 'transfers', rounds: 5, clock: 'wall', ours } as const;
  await compare({
    ...terms,
    title,
    bar: 5,
    peer: { name: 'a locking transaction each', run: () => round(baseline.fromService) },
  });
  await compare({
    ...terms,
    title: `${title}, beside the fastest form of the baseline`,
    bar: 2,
    peer: { name: 'a locking stored function each', run: () => round(baseline.inDatabase) },
  });

  const { differences, transfers } = await wallet.get(Reconciler).reconcile();
  assert.deepEqual({ differences, transfers }, { differences: [], transfers: posted });
} finally {
  await Promise.all([wallet.close(), baseline.close()]);
  await servers.stop();
}
