import { feedCalls, type FeedPage, ok, unnamedPlayer } from '@cardroom/contracts';
import type { LedgerEntry, PostingMade } from '@cardroom/contracts/api';
import { Bus, idFrom } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { WalletSchema } from '../database/schema.js';
import { playerAccount } from '../ledger/accounts.js';
import { postingsAfter } from '../reports/entries.js';

const POSTINGS_AT_ONCE = 100;
const WALLETS = playerAccount('');

function postingMade(entry: LedgerEntry): PostingMade {
  const { transferId, at, position, account, amount, balance, reason = '', authorId = '' } = entry;
  const player = unnamedPlayer(account.slice(WALLETS.length));
  return {
    type: 'posting.made',
    id: idFrom(`posting ${transferId} ${at}`),
    at,
    kind: entry.kind as PostingMade['kind'],
    position,
    reverses: entry.reverses ?? null,
    ...(account.startsWith(WALLETS) ? { player, amount, balance } : { player: null, amount: 0, balance: 0 }),
    reason,
    reference: entry.reference ?? null,
    authorId,
  };
}

/** Lists finance's postings for webhooks. Positions have no gaps and commit in order, so a cursor skips none. */
@Injectable()
export class PostingFeedCalls implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
  ) {}

  onModuleInit(): void {
    this.bus.serve(feedCalls['posting.made'], async ({ after }) => ok(await this.page(after?.[0])));
  }

  private async page(after: number | undefined): Promise<FeedPage> {
    const newest = this.db.selectFrom('wallet.transfers').select('position').orderBy('position', 'desc');
    const head = (await newest.limit(1).executeTakeFirst())?.position ?? 0;
    const from = Math.min(after ?? head, head);
    const entries = from < head ? await postingsAfter(this.db, from, POSTINGS_AT_ONCE) : [];
    return { events: entries.map(postingMade), cursor: [entries.at(-1)?.position ?? from] };
  }
}
