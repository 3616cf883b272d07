import { seatFreedSubjectOf } from '@cardroom/contracts/table-service';
import { Signal, type Lease, Leases } from '@cardroom/event-log';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { SeatOffers } from './seat-offers.js';
import { WaitStore } from './wait-store.js';

const ROUND_MS = 500;
/** The notice of a free seat can be lost, so a table that seems to stay full is asked this often. */
const RECHECK_MS = 15_000;
const AT_ONCE_MAX = 32;
const ENDED_KEPT_MS = 24 * 3_600_000;
const FORGET_EVERY_MS = 600_000;

interface Watched {
  dueAtMs: number;
  isTended: boolean;
  readonly stop: () => void;
}

/** On one instance: watches each table that has a list, and makes offers when a seat may have come free. */
@Injectable()
export class FreeSeatWatcher implements OnModuleInit {
  constructor(
    private readonly store: WaitStore,
    private readonly offers: SeatOffers,
    private readonly leases: Leases,
    private readonly bus: Bus,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.leases.share('waiting-lists', (lease) => this.keepWatch(lease));
  }

  private async keepWatch({ signal }: Lease): Promise<void> {
    const tables = new Map<string, Watched>();
    const changed = new Signal();
    signal.addEventListener('abort', () => changed.notify());
    try {
      for (let forgotAtMs = 0; !signal.aborted;) {
        if (Date.now() - forgotAtMs > FORGET_EVERY_MS) {
          forgotAtMs = Date.now();
          await this.store.forgetEndedBefore(new Date(forgotAtMs - ENDED_KEPT_MS));
        }
        const wanted = new Set(await this.store.tablesToTend());
        for (const [tableId, { stop }] of tables) if (!wanted.has(tableId) && tables.delete(tableId)) stop();
        for (const tableId of wanted)
          if (!tables.has(tableId)) tables.set(tableId, this.watch(tableId, changed));
        this.tendDue(tables);
        await changed.wait(ROUND_MS);
      }
    } finally {
      for (const { stop } of tables.values()) stop();
    }
  }

  private watch(tableId: string, changed: Signal): Watched {
    const stop = this.bus.listen(seatFreedSubjectOf(tableId), () => {
      watched.dueAtMs = 0;
      changed.notify();
    });
    const watched: Watched = { dueAtMs: 0, isTended: false, stop };
    return watched;
  }

  /**
   * Starts making offers at the tables that are due, the longest overdue first. None is awaited, so a slow table
   * holds up no other.
   */
  private tendDue(tables: ReadonlyMap<string, Watched>): void {
    const all = [...tables];
    const room = AT_ONCE_MAX - all.filter(([, { isTended }]) => isTended).length;
    const due = all.filter(([, { isTended, dueAtMs }]) => !isTended && dueAtMs <= Date.now());
    for (const [tableId, watched] of due.sort(([, a], [, b]) => a.dueAtMs - b.dueAtMs).slice(0, room))
      void this.tend(tableId, watched);
  }

  private async tend(tableId: string, watched: Watched): Promise<void> {
    watched.isTended = true;
    watched.dueAtMs = Date.now() + RECHECK_MS;
    const isDone = await this.offers.tend(tableId).catch((err: unknown) => {
      this.logger.warn({ err, tableId }, 'A waiting list could not be tended');
    });
    if (!isDone) watched.dueAtMs = Math.min(watched.dueAtMs, Date.now());
    watched.isTended = false;
  }
}
