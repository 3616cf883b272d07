import { COUNTS_MAX } from '@cardroom/contracts/table-service';
import {
  type ChipsElsewhere,
  playerChipsCalls,
  walletCalls,
  type Whereabouts,
} from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { valueOf } from '../../base/refusal.js';
import { Seating } from '../tournaments/seating.js';

/** Counts a player's chips that the ledger does not hold in their name: at tables, in tournaments, and on the way back. */
@Injectable()
export class ChipsElsewhereCounter {
  constructor(
    private readonly bus: Bus,
    private readonly seating: Seating,
  ) {}

  /**
   * Asks the ledger, the games and then the payments under way, which is the way that chips travel, so none is
   * missed. Chips that leave a game after it was asked are counted twice, which can only make a top-up smaller. If
   * any reach or leave the wallet meanwhile, the ledger sees that `lastPosition` is stale.
   */
  async count(playerId: string): Promise<ChipsElsewhere> {
    const { lastPosition, tableIds, entries } = valueOf(
      await this.bus.call(walletCalls.whereabouts, { playerId }),
    );
    const inPlay = (await this.atTables(playerId, tableIds)) + (await this.inTournaments(playerId, entries));
    return { chips: inPlay + valueOf(await this.bus.call(walletCalls.owed, { playerId })), lastPosition };
  }

  private async atTables(playerId: string, all: readonly string[]): Promise<number> {
    let chips = 0;
    for (let at = 0; at < all.length; at += COUNTS_MAX) {
      const tableIds = all.slice(at, at + COUNTS_MAX);
      chips += valueOf(await this.bus.call(playerChipsCalls.atTables, { playerId, tableIds }));
    }
    return chips;
  }

  /** An entry counts at its price until the player is out. One that is paid and not yet listed counts too. */
  private async inTournaments(playerId: string, entries: Whereabouts['entries']): Promise<number> {
    if (entries.length === 0) return 0;
    const active = await this.seating.activeEntries(playerId);
    return entries.reduce((chips, { tournamentId, paid, hasPool }) => {
      const listed = active.find((each) => each.tournamentId === tournamentId);
      return (listed ? listed.status !== 'finished' : hasPool) ? chips + paid : chips;
    }, 0);
  }
}
