import type { Outcome, Refusal } from '@cardroom/contracts';
import type { Join, TableCommand } from '@cardroom/contracts/table';
import { type Admission, tableCalls, tableLog } from '@cardroom/contracts/table-service';
import { Bus, isTransient } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { type NewWait, type StoredWait, WaitStore } from './wait-store.js';

const WAIT_HOURS_MAX = 2;
const EXPIRED: Refusal = { code: 'WAIT_EXPIRED', message: `No seat came free in ${WAIT_HOURS_MAX} hours.` };

/** Refusals that say "not now": the player keeps their place. */
const TEMPORARY_REFUSALS = ['TABLE_FULL', 'TABLE_BUSY', 'BUY_IN_PENDING', 'MAINTENANCE'];

/** What became of the first on a list: they have left it, there is no seat, or the table must be asked again. */
type Progress = 'next' | 'blocked' | 'unanswered';

/**
 * The command that seats a waiting player. They may be away by then, so they pay nothing until the big blind
 * reaches them.
 */
function joinOf({ player_id, name, is_bot, buy_in, rake_percent, rake_cap }: NewWait): Join {
  const agreedRake = { percent: rake_percent, cap: rake_cap };
  return {
    playerId: player_id,
    name,
    isBot: is_bot,
    buyIn: buy_in,
    waitForBigBlind: true,
    hasWaited: true,
    agreedRake,
  };
}

/** Takes players from the head of a list to their seats. It may be stopped anywhere, and run by several at once. */
@Injectable()
export class SeatOffers {
  constructor(
    private readonly store: WaitStore,
    private readonly bus: Bus,
  ) {}

  admission(wait: NewWait): Promise<Outcome<Admission>> {
    return this.bus.call(tableCalls.admission, { tableId: wait.table_id, join: joinOf(wait) });
  }

  /** Seats all who can be, and has the table keep seats for the rest. False if something must be asked again. */
  async tend(tableId: string): Promise<boolean> {
    const list = await this.store.list(tableId);
    let progress: Progress = 'next';
    for (const wait of list) {
      const isStale = !wait.is_offered && Date.now() - wait.began_at.getTime() > WAIT_HOURS_MAX * 3_600_000;
      if (isStale) await this.store.end(wait, { status: 'refused', reason: EXPIRED });
      else if (progress === 'next') progress = await this.serve(wait);
    }
    return (await this.tellTable(tableId)) && progress !== 'unanswered';
  }

  /** The offer is stored before the table is asked, so that whoever comes next asks under the same id. */
  private async serve(wait: StoredWait): Promise<Progress> {
    if (wait.is_offered) return this.seat(wait);
    const admission = await this.admission(wait);
    if (!admission.ok) return this.takeRefusal(wait, admission.refusal);
    if (admission.value.freeSeats === 0) return 'blocked';
    const offered = (await this.store.offer(wait)) ?? (await this.store.find(wait.id));
    if (offered?.status !== 'waiting') return 'next';
    return offered.is_offered ? this.seat(offered) : 'unanswered';
  }

  private async seat(wait: StoredWait): Promise<Progress> {
    const commandId = `wait/${wait.id}/${wait.offers}`;
    const answer = await this.command(wait.table_id, commandId, { $case: 'join', value: joinOf(wait) });
    if (!answer.ok) return this.takeRefusal(wait, answer.refusal);
    await this.store.end(wait, { status: 'seated' });
    return 'next';
  }

  private async takeRefusal(wait: StoredWait, reason: Refusal): Promise<Progress> {
    if (isTransient(reason.code)) return 'unanswered';
    if (TEMPORARY_REFUSALS.includes(reason.code)) {
      if (wait.is_offered) await this.store.withdrawOffer(wait);
      return 'unanswered';
    }
    const isSeated = reason.code === 'ALREADY_SEATED';
    await this.store.end(wait, isSeated ? { status: 'seated' } : { status: 'refused', reason });
    return 'next';
  }

  private async tellTable(tableId: string): Promise<boolean> {
    const kept = await this.store.untold(tableId);
    if (!kept) return true;
    const answer = await this.command(tableId, `kept/${kept.revision}`, { $case: 'keepSeats', value: kept });
    if (!answer.ok && isTransient(answer.refusal.code)) return false;
    await this.store.noteTold(tableId, kept.revision);
    return true;
  }

  private command(
    tableId: string,
    commandId: string,
    command: TableCommand['command'],
  ): Promise<Outcome<unknown>> {
    return this.bus.command(tableLog, tableId, { commandId, command: { command } });
  }
}
