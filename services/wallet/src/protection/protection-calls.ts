import { ok, type Outcome } from '@cardroom/contracts';
import { type Protection, routeCall } from '@cardroom/contracts/api';
import { playerTopic } from '@cardroom/contracts/topics';
import { protectionCalls } from '@cardroom/contracts/wallet';
import { Bus, oneAtATime } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { WalletSchema } from '../database/schema.js';
import { playerAccount } from '../ledger/accounts.js';
import { lockLedger } from '../ledger/lock.js';
import {
  breaksSince,
  onBreakAmong,
  readAllowances,
  readSafeguards,
  resultsSince,
  saveSafeguards,
  stakedByLedger,
} from './protection-repository.js';
import { asOf, byPeriod, NO_SAFEGUARDS, type Safeguards, withBreak, withLimits } from './safeguards.js';

/** Players' limits and breaks. They are kept beside the ledger, which every game must ask for its chips. */
@Injectable()
export class ProtectionCalls implements OnModuleInit {
  private readonly asking = new Set<string>();
  /** Reads the allowances of all who are in `asking` with one query, which begins after each of them asked. */
  private readonly allowances = oneAtATime(() => {
    const playerIds = [...this.asking];
    this.asking.clear();
    return readAllowances(this.db, playerIds, Date.now());
  });

  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
  ) {}

  onModuleInit(): void {
    const { bus, db } = this;
    bus.serve(protectionCalls.read, ({ playerId }) => this.read(playerId));
    bus.serve(routeCall('protection'), ({ bearer }) => this.read(bearer.player.id));
    bus.serve(routeCall('changeLimits'), ({ bearer, body }) =>
      this.change(bearer.player.id, (before, nowMs) => withLimits(before, body, nowMs)),
    );
    bus.serve(routeCall('takeBreak'), async ({ bearer: { player }, commandId, body }) => {
      const outcome = await this.change(player.id, (before, nowMs) =>
        withBreak(before, commandId, body, nowMs),
      );
      if (outcome.ok && outcome.value.break)
        bus.tell(playerTopic(player.id), { type: 'break_update', break: outcome.value.break });
      return outcome;
    });
    bus.serve(protectionCalls.mayPlay, ({ playerId, stakes = 0 }) => this.mayPlay(playerId, stakes));
    bus.serve(routeCall('mayPlay'), ({ bearer, query }) => this.mayPlay(bearer.player.id, query.chips ?? 0));
    bus.serve(protectionCalls.newBreaks, async ({ sinceMs }) => ok(await breaksSince(db, sinceMs)));
    bus.serve(protectionCalls.onBreakAmong, async (playerIds) => ok(await onBreakAmong(db, playerIds)));
    bus.serve(protectionCalls.walletResults, async (request) => ok(await resultsSince(db, request)));
  }

  private async mayPlay(playerId: string, chips: number): Promise<Outcome<{ left: number | null }>> {
    this.asking.add(playerId);
    const allowance = (await this.allowances()).get(playerAccount(playerId));
    const left = allowance && Number.isFinite(allowance.left) ? allowance.left : null;
    return allowance?.whyNot('hold', -chips) ?? ok({ left });
  }

  private async read(playerId: string): Promise<Outcome<Protection>> {
    const nowMs = Date.now();
    const [own] = await readSafeguards(this.db, [playerId], nowMs);
    const staked = own?.staked ?? (await stakedByLedger(this.db, playerId, nowMs));
    const { limits, break: taken } = asOf(own?.safeguards ?? NO_SAFEGUARDS, nowMs);
    const shown = taken && { kind: taken.kind, since: taken.since, until: taken.until };
    return { ok: true, value: { limits, staked: byPeriod((period) => staked[period]), break: shown } };
  }

  private async change(
    playerId: string,
    changed: (before: Safeguards, nowMs: number) => Safeguards,
  ): Promise<Outcome<Protection>> {
    await this.db.transaction().execute(async (transaction) => {
      await lockLedger(transaction);
      const nowMs = Date.now();
      const [own] = await readSafeguards(transaction, [playerId], nowMs);
      const safeguards = changed(own?.safeguards ?? NO_SAFEGUARDS, nowMs);
      await saveSafeguards(transaction, playerId, safeguards, { nowMs, areFirst: !own });
    });
    return this.read(playerId);
  }
}
