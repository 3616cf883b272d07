import { markOf } from '@cardroom/service-kit';
import { type Servers, startServers } from '../../../../tests/support/index.js';
import type { WalletDatabase } from '../database/schema.js';
import { Ledger } from '../ledger/ledger.js';
import { move } from '../ledger/instructions.js';
import { issue, openBooks, rows, silent } from '../testing/books.js';
import { codeOf } from '../testing/room.js';
import { closeWallet } from './closing.js';

let servers: Servers<'postgres'>;
let db: WalletDatabase;
let ledger: Ledger;

beforeAll(async () => {
  servers = await startServers('postgres');
  db = await openBooks(servers.postgresUrl);
  ledger = new Ledger(db, silent);
});

afterAll(async () => {
  await db.destroy();
  await servers.stop();
});

const close = async (playerId: string, lastPosition = 0) =>
  codeOf(
    await closeWallet(db, {
      playerId,
      lastPosition,
      label: 'Erased',
      marks: [markOf('Ann')],
      hostedIds: [],
    }),
  );
const grant = async (playerId: string) =>
  codeOf(await ledger.submit({ ...issue(5, `player:${playerId}`), kind: 'grant' }));

test('a wallet is not closed while it has chips, or if they have moved since they were counted', async () => {
  await grant('ann');
  const granted = (await rows(db, 'select from wallet.transfers')).length;
  expect(await close('ann', granted)).toBe('ACCOUNT_NOT_EMPTY');
  await ledger.submit({ ...issue(5, 'player:ann'), legs: move(5, 'player:ann', 'table:oak') });
  expect([
    await close('ann', granted),
    await close('ann', granted + 1),
    await close('ann', granted + 1),
  ]).toEqual(['UNAVAILABLE', 'ok', 'ok']);
  expect(await grant('ann')).toBe('ACCOUNT_ERASED');
});

test('of a closing and a grant that arrive together, one is refused', async () => {
  for (let round = 0; round < 20; round++) {
    const answers = await Promise.all([close(`p${round}`), grant(`p${round}`)]);
    expect(answers.filter((code) => code === 'ok')).toHaveLength(1);
  }
  const stranded = `select from wallet.closed_wallets join wallet.accounts on name = 'player:' || player_id where balance > 0`;
  expect(await rows(db, stranded)).toEqual([]);
});
