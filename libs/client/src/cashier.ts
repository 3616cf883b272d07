import type { Wallet } from '@cardroom/contracts/api';
import type { Connection } from './connection.js';
import type { CardroomError } from './errors.js';
import type { Push } from './link.js';
import type { Api } from './routes.js';
import { Subscription, type SyncState } from './subscription.js';

const REMEMBERED_MAX = 100;

export interface PendingCashOut {
  readonly transferId: string;
  readonly tableId: string;
  readonly amount: number;
}

export interface CashierState extends SyncState {
  /** null until first read. */
  readonly wallet: Wallet | null;
  /** Chips that have left a table and are not yet in the ledger. */
  readonly pending: readonly PendingCashOut[];
}

const UNSEEN: CashierState = { wallet: null, pending: [], synced: false, error: null };

/** The player's wallet, kept current. */
export class Cashier extends Subscription<CashierState> {
  /** The latest transfer ids, because a cash-out's wallet update can arrive before the table announces the cash-out. */
  #recent: readonly string[] = [];
  #recheck: ReturnType<typeof setTimeout> | undefined;

  constructor(
    connection: Connection,
    private readonly api: Api,
  ) {
    super(connection, UNSEEN);
  }

  /** Follows the wallet until the player signs out. Calling it again reads the wallet afresh. */
  override watch(): void {
    this.resync();
    super.watch();
  }

  /** @internal Shows a cash-out as pending until the ledger has it. A table calls this when its player leaves. */
  expect(cashOut: PendingCashOut): void {
    const { pending } = this.state.get();
    const known = [...this.#recent, ...pending.map(({ transferId }) => transferId)];
    if (!known.includes(cashOut.transferId)) this.live.patch({ pending: [...pending, cashOut] });
    this.watch();
  }

  protected receive(update: Push): void {
    if (update.type !== 'wallet_update' || this.#recent.includes(update.transferId)) return;
    this.#recent = [update.transferId, ...this.#recent].slice(0, REMEMBERED_MAX);
    const { wallet, pending } = this.state.get();
    this.live.patch({
      wallet: { held: wallet?.held ?? 0, available: update.available },
      pending: pending.filter(({ transferId }) => transferId !== update.transferId),
    });
    // Read the wallet again: an update does not say what is held, and two updates may arrive out of order.
    this.resync();
  }

  protected async sync(signal: AbortSignal): Promise<void> {
    const recent = this.#recent;
    const paid = await this.#paidCashOuts(signal);
    const wallet = await this.api.wallet({}, { signal });
    // An update that came meanwhile may be newer than this answer, and has already asked for another sync.
    if (recent !== this.#recent || signal.aborted) return;
    const pending = this.state.get().pending.filter(({ transferId }) => !paid.has(transferId));
    this.live.set({ wallet, pending, synced: true, error: null });
    // An update can be lost even on a healthy socket, so poll the statement while a cash-out is pending.
    clearTimeout(this.#recheck);
    if (pending.length === 0) return;
    this.#recheck = setTimeout(() => this.resync(), this.connection.timing.backoffMaxMs);
  }

  protected override forget(error: CardroomError | null): void {
    clearTimeout(this.#recheck);
    if (error && error.code !== 'SIGNED_OUT') this.live.patch({ synced: false, error });
    else super.forget(null);
  }

  async #paidCashOuts(signal: AbortSignal): Promise<Set<string>> {
    if (this.state.get().pending.length === 0) return new Set();
    const { items } = await this.api.statement({ limit: REMEMBERED_MAX }, { signal });
    return new Set(items.map(({ transferId }) => transferId));
  }
}
