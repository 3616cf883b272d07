import { fnv1a } from '@cardroom/decider';

/** Tables and seats count from 1. */
export const NOWHERE = 0;

export interface Spot {
  readonly table: number;
  readonly seat: number;
}

/**
 * An online player's move to a seat that is already theirs. Each step is logged, and sent again until it is answered:
 * 1. The tournament logs the move, and keeps the new seat.
 * 2. Between hands, the old table releases the player with their stack and time bank, or reports their bust.
 * 3. The tournament logs that report.
 * 4. The new table seats the player, once for each `moveId`, and reports it.
 */
interface HandOver {
  readonly moveId: string;
  /** Where they are still playing; null once that table has let them go. */
  readonly from: Spot | null;
}

/** What a live player's re-entry, or rebuy after a bust, replaced. It is kept so that the comeback can be undone. */
export interface Comeback {
  readonly by: 'reEntry' | 'rebuy';
  /** The player's rebuys and add-on at the time, counting this rebuy. */
  readonly rebuys: number;
  readonly hasAddOn: boolean;
  readonly finish: number;
  readonly chips: number;
  /** Their bust's index in the tournament's `knockouts`. */
  readonly knockout: number;
}

/** The spot of one who is out is the seat that they last had. */
export interface Entrant extends Spot {
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
  /** The member that a live entrant is linked to. */
  readonly accountId: string | null;
  readonly status: 'in' | 'out' | 'withdrawn';
  /** Live, the last count. Online, what they last came to a table with. */
  readonly chips: number;
  readonly entries: number;
  readonly rebuys: number;
  readonly hasAddOn: boolean;
  readonly comebacks: readonly Comeback[];
  /** The bounty on this player's head. */
  readonly bounty: number;
  /** What the player has been paid of others' bounties. */
  readonly bountiesWon: number;
  readonly knockouts: number;
  /** Who knocked the player out in their latest bust. */
  readonly knockedOutBy: readonly string[];
  readonly isLocked: boolean;
  readonly isAway: boolean;
  /** The time bank with which the player last left a table; null until this entry has left one. */
  readonly timeBankSeconds: number | null;
  readonly handOver: HandOver | null;
  /** Their index in the tournament's `finishers`. */
  readonly finish: number | null;
  /** Their prize or refund is logged. */
  readonly isPaid: boolean;
}

type Bucket = readonly Entrant[] | null;

/** The entrants by id, immutable and fit for JSON. A change copies two rows of 64, however many there are. */
export type Field = readonly (readonly Bucket[] | null)[];

const ROW = 64;
const EMPTY_ROW: readonly null[] = Array.from({ length: ROW }, () => null);

export const NO_FIELD: Field = EMPTY_ROW;

/** A 12-bit hash, taken from the high bits, which mix best. */
function hashOf(id: string): number {
  return Math.imul(fnv1a(id), 0x9e3779b1) >>> 20;
}

export function findEntrant(field: Field, id: string): Entrant | undefined {
  const hash = hashOf(id);
  return field[Math.floor(hash / ROW)]?.[hash % ROW]?.find((entrant) => entrant.id === id);
}

/** Throws if there is no such entrant, so use it only for ids that the tournament itself has logged. */
export function entrantIn(field: Field, id: string): Entrant {
  const entrant = findEntrant(field, id);
  if (!entrant) throw new Error(`The tournament has no player ${id}.`);
  return entrant;
}

export function withEntrant(field: Field, entrant: Entrant): Field {
  const hash = hashOf(entrant.id);
  const at = Math.floor(hash / ROW);
  const row: readonly Bucket[] = field[at] ?? EMPTY_ROW;
  const others = row[hash % ROW]?.filter(({ id }) => id !== entrant.id) ?? [];
  return field.with(at, row.with(hash % ROW, [...others, entrant]));
}

export function entrantsWhere(field: Field, test: (entrant: Entrant) => boolean): Entrant[] {
  const found: Entrant[] = [];
  for (const row of field) {
    for (const bucket of row ?? [])
      for (const entrant of bucket ?? []) if (test(entrant)) found.push(entrant);
  }
  return found;
}

export function isUnseated({ status, table }: Entrant): boolean {
  return status === 'in' && table === NOWHERE;
}
