import { Packet, playerTopic, topicSubjectOf } from '@cardroom/contracts/topics';
import { LEDGER_AGGREGATE, WALLET_LOG, walletCalls, WalletEvent } from '@cardroom/contracts/wallet';
import { Keyring, Log, type Stream } from '@cardroom/event-log';
import { unpack } from '@cardroom/service-kit';
import { alteredShards, until } from '../../../../tests/support/index.js';
import { Ledger } from '../ledger/ledger.js';
import { buyInInstruction } from '../ledger/instructions.js';
import { issue, newId, rows, silent } from '../testing/books.js';
import { openRoom, type Room } from '../testing/room.js';
import { lastPublished, Outbox } from './outbox.js';
import { OutboxRepository } from './outbox-repository.js';

const format = { name: WALLET_LOG, events: WalletEvent };

let room: Room;
let log: Log<WalletEvent>;
/** Commits, and never publishes: an instance that dies between the two. */
let doomed: Ledger;

beforeAll(async () => {
  room = await openRoom();
  log = new Log(format, await room.store.log(WALLET_LOG));
  doomed = new Ledger(room.db, silent);
});

afterEach(() => room.stopWallets());
afterAll(() => room.close());

async function expectEachTransferOnceInOrder() {
  const ledger = await rows(
    room.db,
    'select position, id as "transferId" from wallet.transfers order by position',
  );
  await until(async () => (await lastPublished(log)).position === ledger.length);
  const published = [];
  for await (const { events } of log.read(LEDGER_AGGREGATE)) {
    for (const { event } of events) {
      const { position, transferId } = event.event!.value;
      published.push({ position, transferId });
    }
  }
  expect(published).toEqual(ledger);
}

test('a transfer is logged with its cause and its running balances, and its player is told', async () => {
  await room.startWallet();
  const playerId = await room.newPlayer(100);
  const topic = playerTopic(playerId);
  const heard: { kind: string }[] = [];
  room.bus.listen(topicSubjectOf(topic), ({ data }) => {
    for (const { json } of unpack(topic, Packet.decode(data), new Keyring()).frames)
      heard.push(JSON.parse(json.toString()) as { kind: string });
  });
  const cause = { log: 'dice', aggregateId: 't', version: 2, index: 0 };
  await room.must(walletCalls.hold, { cause, playerId, amount: 30, game: 'dice', theoreticalReturnPpm: 1 });
  expect(await until(() => heard.find(({ kind }) => kind === 'hold'))).toEqual({
    type: 'wallet_update',
    transferId: 'dice:t:2:0',
    kind: 'hold',
    amount: -30,
    available: 70,
  });
  expect((await log.last(LEDGER_AGGREGATE))?.events.at(-1)?.event.event?.value).toEqual({
    transferId: 'dice:t:2:0',
    kind: 'hold',
    position: (await rows(room.db, 'select from wallet.transfers')).length,
    atMs: (await room.statement(playerId)).items[0]!.at,
    cause,
    entries: [
      { account: `player:${playerId}`, amount: -30, balance: 70 },
      { account: `held:${playerId}`, amount: 30, balance: 30 },
    ],
  });
});

test('a crash between commit and publish is made good by the next start, in messages of bounded size', async () => {
  const [playerId, aggregateId] = ['p'.repeat(64), 't'.repeat(64)];
  await doomed.submit(issue(5000, `player:${playerId}`));
  await Promise.all(
    Array.from({ length: 1200 }, (_, index) =>
      doomed.submit(buyInInstruction({ log: 'dice', aggregateId, version: 1, index }, playerId, 1)),
    ),
  );
  const before = await log.shards[0]!.head();
  await room.startWallet();
  await expectEachTransferOnceInOrder();
  const sizes = [];
  for await (const { bytes } of log.shards[0]!.read('wallet.*.*', before)) sizes.push(bytes.length);
  expect(sizes).toHaveLength(3);
  expect(Math.max(...sizes)).toBeLessThan(400_000);
});

test('a living instance publishes what a dead one committed', async () => {
  await room.startWallet();
  await room.newPlayer(1);
  await expectEachTransferOnceInOrder();
  await doomed.submit(issue(1, 'rake'));
  await expectEachTransferOnceInOrder();
});

test('lost appends and lost acknowledgements neither drop nor double a transfer', async () => {
  let puts = 0;
  const lossy = alteredShards(log.shards, (real) => ({
    async put(...message: Parameters<Stream['put']>) {
      const fate = ['ack lost', 'ack lost', 'ack lost', 'lost', 'fine', 'ack lost', 'fine'][puts++ % 7];
      const sequence = fate === 'lost' ? 0 : await real.put(...message);
      if (fate !== 'fine') throw new Error('timeout');
      return sequence;
    },
  }));
  const ledger = new Ledger(room.db, silent);
  const outbox = new Outbox(new Log(format, lossy), ledger, new OutboxRepository(room.db), room.bus, silent);
  outbox.onApplicationBootstrap();
  try {
    await until(async () => (await ledger.submit(issue(1, 'rake'))).ok && puts > 7);
    await expectEachTransferOnceInOrder();
  } finally {
    await outbox.onModuleDestroy();
  }
});

test('two instances that race to publish, through a restart of NATS, log each transfer once', async () => {
  await Promise.all([room.startWallet(), room.startWallet()]);
  const burst = () =>
    Promise.all(
      Array.from({ length: 6 }, async () => {
        for (let turn = 0; turn < 10; turn++) await room.newPlayer(1);
      }),
    );
  await burst();
  await room.servers.kill('nats');
  await doomed.submit(issue(1, `player:${newId()}`));
  await room.servers.restart('nats');
  await until(() => room.bus.nats.rtt().then(() => true));
  await burst();
  await expectEachTransferOnceInOrder();
});
