import type { Receipt, Refusal } from '@cardroom/contracts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Each shelf keeps its newest receipts, up to this many, for a day, even if its `keepMs` is shorter. */
const SHELF_MIN = 256;

/**
 * Each kind has its own shelf, so that a busy table's actions cannot push a buy-in's receipt out. A shelf is bounded
 * first by time, since a rush brings any number of commands between a try and its retry. `max` only guards the
 * memory: it is above what a field of 10,000 brings when each player is entered, seated and busted singly.
 */
const SHELVES = {
  lasting: { keepMs: DAY_MS, max: 50_000 },
  selfGuarded: { keepMs: 5 * MINUTE_MS, max: 5000 },
  unlogged: { keepMs: 5 * MINUTE_MS, max: 50_000 },
};

type ShelfName = keyof typeof SHELVES;

/** The answers that an aggregate has given lately, so that a retry gets the first one. */
export class Receipts {
  private readonly shelves: Record<ShelfName, Map<string, Receipt>> = {
    lasting: new Map(),
    selfGuarded: new Map(),
    unlogged: new Map(),
  };

  constructor(logged: readonly Receipt[] = []) {
    for (const receipt of logged) this.addLogged(receipt);
  }

  /** How many a snapshot would hold. */
  get loggedCount(): number {
    return this.shelves.lasting.size + this.shelves.selfGuarded.size;
  }

  find(commandId: string): Receipt | undefined {
    const { lasting, selfGuarded, unlogged } = this.shelves;
    return lasting.get(commandId) ?? selfGuarded.get(commandId) ?? unlogged.get(commandId);
  }

  addLogged(receipt: Receipt): void {
    this.shelve(receipt.selfGuarded ? 'selfGuarded' : 'lasting', receipt);
  }

  /** A command that logged nothing is remembered only by this owner. */
  addUnlogged(receipt: Receipt): void {
    this.shelve('unlogged', receipt);
  }

  /** Turns a logged command's receipt into a refusal, because the step that it began was refused. */
  refuseLate(commandId: string, refusal: Refusal): void {
    const receipt = this.shelves.lasting.get(commandId);
    if (receipt) this.shelves.lasting.set(commandId, { ...receipt, refusal });
  }

  logged(): Receipt[] {
    return [...this.shelves.lasting.values(), ...this.shelves.selfGuarded.values()];
  }

  private shelve(name: ShelfName, receipt: Receipt): void {
    const shelf = this.shelves[name].set(receipt.commandId, receipt);
    const { keepMs, max } = SHELVES[name];
    for (const oldest of shelf.values()) {
      const ageMs = receipt.atMs - oldest.atMs;
      if (shelf.size <= max && ageMs <= (shelf.size <= SHELF_MIN ? DAY_MS : keepMs)) break;
      shelf.delete(oldest.commandId);
    }
  }
}
