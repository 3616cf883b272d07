import { ok, type Outcome } from '@cardroom/contracts';
import { erasedAmong } from '@cardroom/contracts/wallet';
import type { HandRecord } from '@cardroom/hand-history';
import { Bus, relabel } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';

/** Takes erased names out where a gateway cannot: before a text is written from them, or a search is matched to them. */
@Injectable()
export class ErasedNames {
  constructor(private readonly bus: Bus) {}

  outOfHands(records: HandRecord[]): Promise<Outcome<HandRecord[]>> {
    return this.outOf(records, ({ tableId, tournament, players }) => [
      tournament?.id ?? tableId,
      ...players.map(({ id }) => id),
    ]);
  }

  /** `idsOf` gives the accounts and tables that a value names. */
  async outOf<Value>(values: Value[], idsOf: (value: Value) => string[]): Promise<Outcome<Value[]>> {
    const erased = await this.bus.call(erasedAmong, [...new Set(values.flatMap(idsOf))]);
    if (!erased.ok) return erased;
    const { accounts, tables } = erased.value;
    return ok(relabel(values, { accounts: new Map(accounts), tables: new Map(tables) }));
  }
}
