import { hash } from 'node:crypto';
import type { EntryPrice } from '@cardroom/contracts';
import { type Cause, type ChipsElsewhere, transferIdOf } from '@cardroom/contracts/wallet';
import { escrowAccount, FEES, heldAccount, HOUSE, playerAccount, poolAccount } from './accounts.js';

/** One account's part in a transfer; negative when chips leave it. */
export interface Leg {
  readonly account: string;
  readonly amount: number;
}

/** Who in finance made a posting, and its number in the outside record. */
export interface Signature {
  readonly authorId: string;
  readonly author: string;
  readonly reference?: string | undefined;
}

/** Why an instruction is given: a logged event (`cause`), or else a reason in words. */
interface Grounds {
  readonly id: string;
  readonly cause?: Cause;
  readonly reason?: string;
  readonly signature?: Signature;
}

export interface Stake {
  readonly playerId: string;
  readonly amount: number;
  readonly game: string;
  readonly theoreticalReturnPpm: number;
  /** Absent where a whole game is one round. It only groups a statement's lines, and is no part of the digest. */
  readonly round?: number | undefined;
}

type Terms =
  | { type: 'transfer'; kind: string; legs: readonly Leg[] }
  /** `elsewhere` is no part of the digest, since a retry counts afresh. */
  | { type: 'top_up'; playerId: string; ceiling: number; elsewhere: ChipsElsewhere }
  | { type: 'hold'; stake: Stake }
  | { type: 'settle'; holdId: string; returned: number }
  | { type: 'void'; holdId: string }
  /** Undoes the transfer at the position `reverses`, and voids the hold that it placed. */
  | { type: 'reversal'; reverses: number; legs: readonly Leg[]; holdId?: string | undefined };

/** Something that the ledger is asked to do, once. */
export type Instruction<Type = Terms['type']> = Grounds & Readonly<Extract<Terms, { type: Type }>>;

/** A deposit, a withdrawal or the reversal of one. It touches no hold, and no player's limits count it. */
export type PostingInstruction =
  Instruction<'transfer'> | (Instruction<'reversal'> & { readonly holdId?: undefined });

export function causedBy(cause: Cause): { id: string; cause: Cause } {
  return { id: transferIdOf(cause), cause };
}

/** The one instruction that a buy-in's intent leads to, whether the table asks for it or reconciliation expects it. */
export function buyInInstruction(cause: Cause, playerId: string, amount: number): Instruction<'transfer'> {
  const legs = move(amount, playerAccount(playerId), escrowAccount(cause.aggregateId));
  return { type: 'transfer', kind: 'buy_in', ...causedBy(cause), legs };
}

/** The kinds of transfer by which a player pays into a tournament. */
export const ENTRY_KINDS = ['entry', 'rebuy', 'add_on'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Buy-in and fee are one transfer, so that a player never pays only one of them. */
export function entryInstruction(
  cause: Cause,
  { playerId, buyIn, fee }: EntryPrice,
  kind: EntryKind = 'entry',
): Instruction<'transfer'> {
  const legs = [
    { account: playerAccount(playerId), amount: -(buyIn + fee) },
    { account: FEES, amount: fee },
    { account: poolAccount(cause.aggregateId), amount: buyIn },
  ];
  return {
    type: 'transfer',
    kind,
    ...causedBy(cause),
    legs: legs.filter(({ amount }) => amount !== 0),
  };
}

export function move(amount: number, from: string, to: string): Leg[] {
  return [
    { account: from, amount: -amount },
    { account: to, amount },
  ];
}

/** The stake goes to the house, and the return to the player. */
export function settlementLegs({ playerId, amount }: Stake, returned: number): Leg[] {
  return [
    { account: heldAccount(playerId), amount: -amount },
    { account: HOUSE, amount: amount - returned },
    { account: playerAccount(playerId), amount: returned },
  ];
}

export function holdLegs({ playerId, amount }: Stake): Leg[] {
  return move(amount, playerAccount(playerId), heldAccount(playerId));
}

export function voidLegs({ playerId, amount }: Stake): Leg[] {
  return move(amount, heldAccount(playerId), playerAccount(playerId));
}

/** The hold that an instruction places or resolves. */
export function holdIdOf(instruction: Instruction): string | undefined {
  if (instruction.type === 'hold') return instruction.id;
  return 'holdId' in instruction ? instruction.holdId : undefined;
}

export function holdIdsOf(instructions: readonly Instruction[]): string[] {
  return instructions.flatMap((instruction) => holdIdOf(instruction) ?? []);
}

/** Tells a retry from another instruction under the same id. It is stored, so what goes into it must not change. */
export function digestOf(instruction: Instruction): string {
  const content = [instruction.type, instruction.cause?.round, instruction.reason, ...termsOf(instruction)];
  if (instruction.signature) content.push(instruction.signature.authorId, instruction.signature.reference);
  return hash('sha256', JSON.stringify(content)).slice(0, 32);
}

function termsOf(instruction: Instruction): unknown[] {
  switch (instruction.type) {
    case 'transfer':
      return [instruction.kind, instruction.legs.map((leg) => [leg.account, leg.amount])];
    case 'top_up':
      return [instruction.playerId, instruction.ceiling];
    case 'hold':
      return [
        instruction.stake.playerId,
        instruction.stake.amount,
        instruction.stake.game,
        instruction.stake.theoreticalReturnPpm,
      ];
    case 'settle':
      return [instruction.holdId, instruction.returned];
    case 'void':
      return [instruction.holdId];
    case 'reversal':
      return [instruction.reverses];
  }
}
