import type { Difference, TransferPosted } from '@cardroom/contracts/wallet';
import { ISSUANCE } from '../ledger/accounts.js';
import {
  digestOf,
  holdLegs,
  type Leg,
  type Instruction,
  settlementLegs,
  type Stake,
  voidLegs,
} from '../ledger/instructions.js';

/** An instruction that a log calls for. */
interface Expected {
  readonly instruction: Instruction;
  /** Whether the ledger must have it by now. */
  readonly isDue: boolean;
  /** Whether the game's own count of its chips takes it as done. */
  readonly isCounted: boolean;
}

export interface Recorded {
  /** Null when the instruction moved no chips. */
  readonly position: number | null;
  readonly digest: string;
  readonly entries: readonly Leg[];
}

/** The ledger's record of the hold that an instruction places or resolves. */
export interface RecordedHold {
  readonly stake: Stake;
  readonly placedBy: number;
  readonly resolvedBy: number | null;
  readonly returned: number | null;
}

/**
 * The legs that an instruction should have. A settlement or a void takes its stake from the ledger's hold, which is
 * checked against its own event.
 */
function legsOf(instruction: Instruction, hold?: RecordedHold): readonly Leg[] {
  switch (instruction.type) {
    case 'hold':
      return holdLegs(instruction.stake);
    case 'settle':
      return hold ? settlementLegs(hold.stake, instruction.returned) : [];
    case 'void':
      return hold ? voidLegs(hold.stake) : [];
    case 'top_up':
      return [];
    case 'transfer':
    case 'reversal':
      return instruction.legs;
  }
}

/** How the ledger's record of an instruction differs from what its event calls for. */
export function differencesIn(
  { instruction, isDue }: Expected,
  recorded: Recorded | undefined,
  hold?: RecordedHold,
): Difference[] {
  const { id, cause } = instruction;
  const legs = legsOf(instruction, hold);
  const { account = '', amount = 0 } = legs.findLast((leg) => leg.amount > 0) ?? {};
  if (!recorded) {
    const message = `The log calls for transfer ${id}, and the ledger does not have it.`;
    return isDue ? [{ code: 'MISSING_TRANSFER', account, amount, cause, message }] : [];
  }

  const altered = alteredEntries(id, recorded, legs, 'its event').map((found) => ({ ...found, cause }));
  if (altered.length > 0) return altered;
  if (recorded.digest === digestOf(instruction) && isHoldAsInstructed(instruction, recorded, hold)) return [];
  const message = `Transfer ${id} was made on other terms than its event gives.`;
  const position = recorded.position ?? undefined;
  return [{ code: 'ALTERED_TRANSFER', account, amount: 0, cause, position, message }];
}

/** How the ledger's record of a transfer differs from the copy in the wallet's log. */
export function differencesFromCopy(
  { transferId: id, kind, entries }: TransferPosted,
  recorded: Recorded | undefined,
): Difference[] {
  if (recorded) return alteredEntries(id, recorded, entries, "the wallet's log");
  const { account = '', amount = 0 } = entries.find((entry) => entry.account !== ISSUANCE) ?? {};
  const message = `The wallet's log has transfer ${id} (${kind}), and the ledger does not.`;
  return [{ code: 'MISSING_TRANSFER', account, amount, message }];
}

function alteredEntries(
  id: string,
  recorded: Recorded,
  legs: readonly Leg[],
  recordName: string,
): Difference[] {
  const position = recorded.position ?? undefined;
  const accounts = new Set([...legs, ...recorded.entries].map((leg) => leg.account));
  return [...accounts].flatMap((account) => {
    const [booked, logged] = [sumFor(account, recorded.entries), sumFor(account, legs)];
    if (booked === logged) return [];
    const message = `Transfer ${id} moves ${account} by ${booked}, and ${recordName} says ${logged}.`;
    return { code: 'ALTERED_TRANSFER', account, amount: booked - logged, position, message };
  });
}

/** Checks the hold's row against the log too, because the house's results are reported from the holds. */
function isHoldAsInstructed(
  instruction: Instruction,
  { position }: Recorded,
  hold: RecordedHold | undefined,
): boolean {
  if (instruction.type === 'hold')
    return (
      hold?.placedBy === position && digestOf({ ...instruction, stake: hold.stake }) === digestOf(instruction)
    );
  if (instruction.type === 'settle')
    return hold?.resolvedBy === position && hold.returned === instruction.returned;
  return instruction.type !== 'void' || !hold || (hold.resolvedBy === position && hold.returned === null);
}

export function isBooked(recorded: Recorded | undefined, head: number): boolean {
  return recorded !== undefined && (recorded.position ?? 0) <= head;
}

/**
 * Corrects a game's count of its chips for a transfer that only one side has so far: the game, or the ledger up to
 * `head`.
 */
export function underWay(expected: Expected, recorded: Recorded | undefined, head: number): readonly Leg[] {
  // A missing transfer gets no correction, so it shows as a difference. Legs of 0 make sure that its accounts are
  // compared.
  if (!recorded && expected.isDue)
    return legsOf(expected.instruction).map(({ account }) => ({ account, amount: 0 }));
  const sign = Number(isBooked(recorded, head)) - Number(expected.isCounted);
  if (sign === 0) return [];
  return legsOf(expected.instruction).map(({ account, amount }) => ({ account, amount: sign * amount }));
}

function sumFor(account: string, legs: readonly Leg[]): number {
  return legs.reduce((sum, leg) => (leg.account === account ? sum + leg.amount : sum), 0);
}
