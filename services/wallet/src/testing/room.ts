import { type LogName, streamOf, TABLE_SHARDS_DEFAULT } from '@cardroom/contracts';
import type { InputOf } from '@cardroom/contracts/api';
import { WALLET_LOG, walletCalls, walletLog } from '@cardroom/contracts/wallet';
import { EventStore, Log, type Shard } from '@cardroom/event-log';
import { startService } from '@cardroom/service-kit';
import { jetstreamManager } from '@nats-io/jetstream';
import { startServers, until } from '../../../../tests/support/index.js';
import { codeOf, connectCaller, route } from '../../../../tests/support/service-caller.js';
import { openGameLogs } from '../games.js';
import { PaymentsRepository } from '../payments/payments-repository.js';
import { Reconciler } from '../reconciliation/reconciler.js';
import { walletService } from '../wallet-service.js';
import { newId, openBooks, silent } from './books.js';

export type Room = Awaited<ReturnType<typeof openRoom>>;

export { codeOf, route };

/** Real servers, wallet instances on them, and a caller such as another service would be. */
export async function openRoom({ tableShards = TABLE_SHARDS_DEFAULT } = {}) {
  const servers = await startServers('nats', 'postgres');
  const { natsUrl, postgresUrl } = servers;
  const db = await openBooks(postgresUrl);
  const { bus, ask, must } = await connectCaller(natsUrl);
  const { nats } = bus;
  const store = new EventStore(nats, 1, silent, { tableShards });
  await openGameLogs(store);
  const wallets: { close(): Promise<void> }[] = [];

  async function stopWallets() {
    await Promise.all(wallets.splice(0).map((wallet) => wallet.close()));
  }

  return {
    servers,
    db,
    bus,
    store,
    ask,
    must,
    stopWallets,
    async startWallet(reconcileSeconds = 0, url = postgresUrl) {
      const config = walletService.config.parse({ port: 0, natsUrl, postgresUrl: url, reconcileSeconds });
      wallets.push(await startService(walletService, config, silent));
    },
    /** One that works while no wallet runs, and so while nothing is paid. */
    async reconciler() {
      const own = new Log(walletLog, await store.log(WALLET_LOG));
      return new Reconciler(db, await openGameLogs(store), own);
    },
    /** As a server does that had acknowledged these commits and not yet synced them. */
    async loseTail({ log, name, stream, everything }: Shard, commits: number) {
      const all = [];
      for await (const stored of stream.read(everything, 0)) all.push(stored);
      await (await jetstreamManager(nats)).streams.delete(streamOf(name));
      await store.log(log);
      await Promise.all(all.slice(0, -commits).map(({ subject, bytes }) => stream.put(subject, bytes)));
    },
    /** Waits until the wallet has read all of a log. */
    async caughtUp(log: LogName) {
      for (const shard of await store.log(log)) {
        const head = await shard.head();
        await until(async () => (await new PaymentsRepository(db).position(shard.name)) === head);
      }
    },
    async newPlayer(chips: number) {
      const playerId = newId();
      await must(walletCalls.grant, {
        transferId: `welcome:${playerId}`,
        playerId,
        amount: chips,
        reason: 'welcome',
      });
      return playerId;
    },
    async reconcile(fromCheckpoint = false) {
      return must(
        ...route('reconciliation', 'clerk', { query: { since: fromCheckpoint ? 'checkpoint' : 'start' } }),
      );
    },
    async statement(playerId: string, query: InputOf<'statement'>['query'] = { limit: 100 }) {
      return must(...route('statement', playerId, { query }));
    },
    async available(playerId: string) {
      return (await must(walletCalls.balance, { playerId })).available;
    },
    async close() {
      await stopWallets();
      await Promise.all([nats.close(), db.destroy()]);
      await servers.stop();
    },
  };
}
