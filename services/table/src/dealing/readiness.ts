import { refuse } from '@cardroom/contracts';
import type { TableCommand, TableEvent } from '@cardroom/contracts/table';
import { tableCalls } from '@cardroom/contracts/table-service';
import { Host, Leases } from '@cardroom/event-log';
import type { TableState } from '@cardroom/poker';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';

/** Tells the seating service whether tables can deal, which online tournaments' clocks depend on. */
@Injectable()
export class Readiness implements OnModuleInit {
  constructor(
    private readonly host: Host<TableState, TableCommand, TableEvent>,
    private readonly leases: Leases,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { bus, host, leases } = this;
    bus.serve(tableCalls.canDeal, () =>
      Promise.resolve(
        // An instance that holds nothing may be waiting for the leases of one that has died.
        host.mayPlay && leases.areAllHeld && leases.heldCount > 0
          ? { ok: true, value: {} }
          : refuse('UNAVAILABLE', 'Some tables cannot deal.'),
      ),
    );
  }
}
