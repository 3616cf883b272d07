import { setTimeout as sleep } from 'node:timers/promises';
import { counted, ok, type Outcome, refuse, type Refused } from '@cardroom/contracts';
import { type AnswerOf, type Page, type Player, routeCall, type Wait } from '@cardroom/contracts/api';
import { beginWaitCall, type TableWish, type WaitRequest } from '@cardroom/contracts/waiting';
import { playerChipsCalls, walletCalls } from '@cardroom/contracts/wallet';
import { BAD_CURSOR, Bus, isNumberCursor, isTransient, paged } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Paging } from '../pages.js';
import { SeatOffers } from './seat-offers.js';
import { type NewWait, publicWait, WaitStore } from './wait-store.js';

/**
 * A request is answered within this time, before the gateway gives up. Seating that takes longer goes on, and the
 * player is sent an update.
 */
const ANSWER_WITHIN_MS = 3000;
const LOOKS_MAX = 3;
const NO_TABLE = refuse('NO_TABLE_FITS', 'No open table fits. Widen the choice, or host a table.');

/** Puts players on waiting lists, takes them off, and says who waits. */
@Injectable()
export class WaitingCalls implements OnModuleInit {
  constructor(
    private readonly store: WaitStore,
    private readonly offers: SeatOffers,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { bus } = this;
    bus.serve(beginWaitCall, (request) => this.join(request));
    bus.serve(routeCall('leaveWaitingList'), ({ params, bearer }) => this.leave(params.id, bearer.player.id));
    bus.serve(routeCall('waitingList'), ({ params, query }) => this.list(params.id, query));
    bus.serve(routeCall('myWaits'), ({ bearer, query }) => this.ofPlayer(bearer.player.id, query));
  }

  private async join(request: WaitRequest): Promise<Outcome<Wait>> {
    const refusal = (await this.store.find(request.id)) ? undefined : await this.enlist(request);
    // A twin of this request may have got there first, and made this one look like a second wait.
    const begun = await this.store.find(request.id);
    if (!begun) return refusal ?? NO_TABLE;
    await this.tendAWhile(begun.table_id);
    return ok(publicWait((await this.store.find(begun.id)) ?? begun));
  }

  private async enlist({ id, playerId, name, isBot, wishes }: WaitRequest): Promise<Refused | undefined> {
    const wallet = await this.bus.call(walletCalls.balance, { playerId });
    if (!wallet.ok) return wallet;
    const { available } = wallet.value;
    const full: { wait: NewWait; length: number }[] = [];
    let refusal: Refused | undefined = NO_TABLE;

    for (const wish of wishes) {
      const amount = await this.buyInFor(wish, playerId);
      if (!amount.ok) return amount;
      const buyIn = amount.value;
      const asked = {
        id,
        table_id: wish.tableId,
        table_name: '',
        player_id: playerId,
        name,
        is_bot: isBot,
        buy_in: buyIn,
        rake_percent: wish.agreedRake?.percent ?? 0,
        rake_cap: wish.agreedRake?.cap ?? 0,
      };
      const admission = await this.offers.admission(asked);
      if (!admission.ok) {
        if (isTransient(admission.refusal.code)) return admission;
        refusal = admission;
      } else if (buyIn > available) {
        refusal = refuse(
          'INSUFFICIENT_FUNDS',
          `This takes ${counted(buyIn, 'chip')} and you have ${available}.`,
          'buyIn',
        );
      } else {
        const { tableName, freeSeats } = admission.value;
        const wait = { ...asked, table_name: tableName };
        if (freeSeats > 0 && !(await this.store.begin(wait, freeSeats))) return undefined;
        full.push({ wait, length: (await this.store.list(wish.tableId)).length });
      }
    }

    for (const { wait } of full.sort((a, b) => a.length - b.length)) {
      refusal = await this.store.begin(wait);
      if (!refusal) break;
    }
    return refusal;
  }

  private async buyInFor({ tableId, buyIn, mayRise }: TableWish, playerId: string): Promise<Outcome<number>> {
    if (!mayRise) return ok(buyIn);
    const terms = await this.bus.call(playerChipsCalls.buyInTerms, { tableId, playerId });
    return terms.ok ? ok(Math.max(buyIn, terms.value.minBuyIn)) : terms;
  }

  /** Leaving a list that one is not on does nothing, so that it is safe to repeat. */
  private async leave(tableId: string, playerId: string): Promise<Outcome<AnswerOf<'leaveWaitingList'>>> {
    // The wait may end, or be offered a seat, between the look and the write. The next look says which.
    for (let looks = 0; looks < LOOKS_MAX; looks++) {
      const wait = (await this.store.list(tableId)).find(({ player_id }) => player_id === playerId);
      if (!wait) return ok({});
      if (wait.is_offered) return refuse('BEING_SEATED', 'A seat came free, and you are being bought in.');
      if (!(await this.store.end(wait, { status: 'left' }))) continue;
      await this.tendAWhile(tableId);
      return ok({});
    }
    return refuse('UNAVAILABLE', 'The list changed just then. Try again.');
  }

  private async list(id: string, { cursor = '0', limit }: Paging): Promise<Outcome<Page<Player>>> {
    if (!isNumberCursor(cursor)) return BAD_CURSOR;
    const rest = (await this.store.list(id)).filter(({ ticket }) => ticket > Number(cursor));
    const value = paged(
      rest,
      limit,
      ({ player_id, name, is_bot }) => ({ id: player_id, name, isBot: is_bot }),
      ({ ticket }) => String(ticket),
    );
    return ok(value);
  }

  private async ofPlayer(id: string, { cursor = '0', limit }: Paging): Promise<Outcome<Page<Wait>>> {
    if (!isNumberCursor(cursor)) return BAD_CURSOR;
    const rows = await this.store.ofPlayer(id, Number(cursor), limit + 1);
    return ok(paged(rows, limit, publicWait, () => String(Number(cursor) + limit)));
  }

  /** Makes offers at a table, and waits only briefly for that. `FreeSeatWatcher` takes up whatever is left undone. */
  private async tendAWhile(tableId: string): Promise<void> {
    await Promise.race([
      this.offers.tend(tableId).catch(() => false),
      sleep(ANSWER_WITHIN_MS, null, { ref: false }),
    ]);
  }
}
