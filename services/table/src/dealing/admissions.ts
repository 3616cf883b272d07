import { isAggregateId, refuse } from '@cardroom/contracts';
import type { TableCommand, TableEvent } from '@cardroom/contracts/table';
import { tableCalls } from '@cardroom/contracts/table-service';
import { Host } from '@cardroom/event-log';
import { admissionTo, type TableState } from '@cardroom/poker';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';

/** Tells a waiting list whether a player could sit at a table, and whether now. */
@Injectable()
export class Admissions implements OnModuleInit {
  constructor(
    private readonly host: Host<TableState, TableCommand, TableEvent>,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    this.bus.serve(tableCalls.admission, async ({ tableId, join }) => {
      if (!isAggregateId(tableId) || !join) return refuse('INVALID_INPUT', 'Name a table and a player.');
      const { state } = await this.host.read(tableId, 1);
      const freeSeats = admissionTo(state, join, Date.now());
      if (!freeSeats.ok) return freeSeats;
      return { ok: true, value: { tableName: state.settings.name, freeSeats: freeSeats.value } };
    });
  }
}
