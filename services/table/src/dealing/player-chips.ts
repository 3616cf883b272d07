import { isAggregateId, refuse } from '@cardroom/contracts';
import type { TableCommand, TableEvent } from '@cardroom/contracts/table';
import { COUNTS_MAX } from '@cardroom/contracts/table-service';
import { playerChipsCalls } from '@cardroom/contracts/wallet';
import { Host } from '@cardroom/event-log';
import { buyInTermsOf, chipsOf, type TableState } from '@cardroom/poker';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';

/** Says what one player has at tables, and what they would have to bring to one. */
@Injectable()
export class PlayerChips implements OnModuleInit {
  constructor(
    private readonly host: Host<TableState, TableCommand, TableEvent>,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    this.bus.serve(playerChipsCalls.buyInTerms, async ({ tableId, playerId }) => {
      if (!isAggregateId(tableId)) return refuse('INVALID_INPUT', 'Name a table.');
      return {
        ok: true,
        value: buyInTermsOf((await this.host.read(tableId, 1)).state, playerId, Date.now()),
      };
    });
    this.bus.serve(playerChipsCalls.atTables, async ({ tableIds, playerId }) => {
      if (tableIds.length > COUNTS_MAX || !tableIds.every(isAggregateId))
        return refuse('INVALID_INPUT', `Name up to ${COUNTS_MAX} tables by their ids.`, 'tableIds');
      let chips = 0;
      // From the log, since a former owner's memory could miss a buy-in that has been paid.
      for (const id of tableIds) chips += chipsOf((await this.host.read(id)).state, playerId);
      return { ok: true, value: chips };
    });
  }
}
