import type { Call } from '@cardroom/contracts';
import type { Page } from '@cardroom/contracts/api';
import { casinoCalls } from '@cardroom/contracts/casino';
import { tableCalls } from '@cardroom/contracts/table-service';
import { protectionCalls, REPORT_PAGE_MAX, reportCall, walletCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { valueOf } from '../../base/refusal.js';
import type { AccountRow } from '../../members/accounts/account-store.js';
import { ErasedAccounts } from '../../members/accounts/erased-accounts.js';
import { Notes } from '../notes/notes.js';
import { Seating } from '../tournaments/seating.js';
import { PART_PATIENCE } from '../../transport/http/forwarding.js';
import { jsonDocument, type PageAt } from './json-document.js';
import { OwnRecords } from './own-records.js';

const PATIENCE = { retryForMs: 5000 };
const NOTES_PAGE = 200;

/** All that the room holds on one account, as a JSON document. */
@Injectable()
export class AccountExport {
  constructor(
    private readonly bus: Bus,
    private readonly own: OwnRecords,
    private readonly notes: Notes,
    private readonly seating: Seating,
    private readonly erased: ErasedAccounts,
  ) {}

  /** The short parts are fetched before the answer begins, while a failure can still be sent as a problem document. */
  async textOf(account: AccountRow, readerId: string): Promise<AsyncIterable<string>> {
    const { id: playerId } = account;
    const [short, wallet, protection] = await Promise.all([
      this.own.shortOnes(account),
      this.ask(walletCalls.balance, { playerId }),
      this.ask(protectionCalls.read, { playerId }),
    ]);
    const lists: Record<string, PageAt> = {
      ...this.own.longOnes(playerId),
      // An admin's copy has no notes, which only their author may read.
      ...(readerId === playerId && { notes: (cursor) => this.notes.page(playerId, cursor, NOTES_PAGE) }),
      statement: (cursor) => this.statement(playerId, cursor),
      casinoRounds: (cursor) => this.ask(casinoCalls.rounds, { playerId, cursor }),
      tournaments: (cursor) => this.seating.entries(playerId, cursor),
      waits: (cursor) => this.seating.waits(playerId, cursor),
      hands: async (cursor) =>
        valueOf(await this.bus.call(tableCalls.records, { playerId, readerId, cursor }, PART_PATIENCE)),
    };
    const relabelled = Object.entries(lists).map(([key, pageAt]): [string, PageAt] => [
      key,
      async (cursor) => this.erased.relabel(await pageAt(cursor)),
    ]);
    const head = { formatVersion: 1, exportedAt: Date.now(), ...short, wallet, protection };
    return jsonDocument(head, Object.fromEntries(relabelled));
  }

  /** The player's statement as finance sees it, with each posting's reason but without its author. */
  private async statement(playerId: string, cursor: string | undefined): Promise<Page<object>> {
    const scope = { account: `player:${playerId}`, cursor, limit: REPORT_PAGE_MAX, isOldestFirst: true };
    const page = await this.ask(reportCall<'statement'>(), { report: 'statement', ...scope });
    const items = page.items.map(({ transferId, at, kind, amount, balance, cause, reason, reference }) => {
      return { transferId, at, kind, amount, balance, cause, reason, reference };
    });
    return { ...page, items };
  }

  private async ask<Input, Output>(call: Call<Input, Output>, input: Input): Promise<Output> {
    return valueOf(await this.bus.call(call, input, PATIENCE));
  }
}
