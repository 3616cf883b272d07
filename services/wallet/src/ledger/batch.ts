import { counted, type Outcome, type Refusal, refuse, type Refused } from '@cardroom/contracts';
import type { PostedEntry, TransferPosted } from '@cardroom/contracts/wallet';
import { referenceKeyOf } from '../postings/reference-key.js';
import type { Allowance } from '../protection/allowance.js';
import { heldAccount, ISSUANCE, mayGoNegative, playerAccount } from './accounts.js';
import type { Excerpt, FirstAnswer, Hold } from './excerpt.js';
import {
  digestOf,
  holdLegs,
  type Instruction,
  type Leg,
  move,
  type PostingInstruction,
  settlementLegs,
  type Signature,
  voidLegs,
} from './instructions.js';

export type Answer = Outcome<undefined>;

export interface NewTransfer extends TransferPosted {
  readonly digest: string;
  readonly reason: string | undefined;
  readonly signature: Signature | undefined;
  readonly reverses: number | undefined;
}

/** What an instruction comes to: a transfer, if it has legs, and a hold's next state. */
interface Plan {
  readonly ok: true;
  readonly kind: string;
  readonly legs: readonly Leg[];
  readonly hold?: readonly [id: string, hold: Hold];
}

const DONE: Answer = { ok: true, value: undefined };
const STALE_COUNT = refuse('UNAVAILABLE', 'Your chips moved while they were being counted. Ask again.');
const CLOSED = refuse('ACCOUNT_ERASED', 'That account has been erased, and takes no chips.', 'playerId');
/**
 * The kinds of transfer that a closed wallet refuses. What a game's log owes it is still paid, and finance can
 * withdraw that.
 */
const REFUSED_WHEN_CLOSED = ['deposit', 'grant', 'top_up', 'reversal'];

/** Decides instructions one after another, and gathers what must be written for the answers to be true. */
export class Batch {
  readonly transfers: NewTransfer[] = [];
  readonly unposted = new Map<string, FirstAnswer>();
  readonly holds = new Map<string, Hold>();
  readonly unpaid = new Map<string, { readonly payment: Instruction; readonly refusal: Refusal }>();
  readonly paid = new Set<string>();
  readonly allowances = new Map<string, Allowance>();

  constructor(private readonly excerpt: Excerpt) {}

  /**
   * Answers a request. The answer is stored and given to every retry, unless it is a stale count of chips or a
   * refusal with the code `retryableCode`.
   */
  answer(instruction: Instruction, retryableCode?: string): Answer {
    const digest = digestOf(instruction);
    const first = this.excerpt.answers.get(instruction.id);
    if (first) return repeat(first, instruction.id, digest);
    const answer = this.carryOut(instruction, digest);
    if (!answer.ok && answer !== STALE_COUNT && answer.refusal.code !== retryableCode)
      this.leaveUnposted(instruction.id, { digest, refusal: answer.refusal });
    return answer;
  }

  /** Carries out every instruction or none. A refusal's `field` is the place of the first instruction at fault, from 0. */
  answerAll(instructions: readonly PostingInstruction[]): Answer {
    const [first] = instructions;
    if (!first) return DONE;
    const isAnswered = ({ id }: Instruction): boolean => this.excerpt.answers.has(id);
    const earlier = this.excerpt.answers.get(first.id);
    if (earlier?.refusal) return repeat(earlier, first.id, digestOf(first));
    if (instructions.some(isAnswered) && !instructions.every(isAnswered)) return idReused(first.id);

    const refusals = this.rehearse(instructions).flatMap((answer, at) =>
      answer.ok ? [] : { ...answer.refusal, field: String(at) },
    );
    const [refusal] = refusals;
    if (!refusal) {
      for (const instruction of instructions) this.answer(instruction);
      return DONE;
    }
    if (refusals.length > 1) refusal.message += ` In all, ${refusals.length} are refused.`;
    // The first instruction's id keeps the refusal, so that a copy of the request that comes late moves no chips.
    if (!earlier) this.leaveUnposted(first.id, { digest: digestOf(first), refusal });
    return { ok: false, refusal };
  }

  /** What each instruction would be answered, after those before it. Nothing changes. */
  rehearse(instructions: readonly PostingInstruction[]): Answer[] {
    const { head, atMs, answers, balances, taken, closed } = this.excerpt;
    const copy = new Batch({
      head: head + this.transfers.length,
      atMs,
      answers: new Map(answers),
      balances: new Map(balances),
      taken: new Map(taken),
      holds: new Map(),
      closed,
    });
    return instructions.map((instruction) => copy.answer(instruction));
  }

  /** Makes a payment that a log has promised. One that cannot be made stays owed. */
  pay(payment: Instruction): Answer {
    const digest = digestOf(payment);
    const first = this.excerpt.answers.get(payment.id);
    const answer = first ? repeat(first, payment.id, digest) : this.carryOut(payment, digest);
    if (answer.ok) {
      this.unpaid.delete(payment.id);
      this.paid.add(payment.id);
    } else {
      this.paid.delete(payment.id);
      this.unpaid.set(payment.id, { payment, refusal: answer.refusal });
    }
    return answer;
  }

  get atMs(): number {
    return this.excerpt.atMs;
  }

  private get nextPosition(): number {
    return this.excerpt.head + this.transfers.length + 1;
  }

  private balanceOf(account: string): number {
    return this.excerpt.balances.get(account) ?? 0;
  }

  private leaveUnposted(id: string, answer: FirstAnswer): void {
    this.excerpt.answers.set(id, answer);
    this.unposted.set(id, answer);
  }

  private carryOut(instruction: Instruction, digest: string): Answer {
    const key = onceOnlyKey(instruction);
    const earlier = key && this.excerpt.taken.get(key);
    if (earlier) return refuseSecond(instruction, earlier);
    const plan = this.plan(instruction);
    if (!plan.ok) return plan;
    const entries = plan.legs
      .filter((leg) => leg.amount !== 0)
      .map(({ account, amount }) => ({ account, amount, balance: this.balanceOf(account) + amount }));
    for (const entry of entries) {
      if (
        this.excerpt.closed?.has(entry.account) &&
        entry.amount > 0 &&
        REFUSED_WHEN_CLOSED.includes(plan.kind)
      )
        return CLOSED;
      const allowance = this.excerpt.allowances?.get(entry.account);
      const refused = allowance?.whyNot(plan.kind, entry.amount) ?? whyNot(entry, instruction);
      if (refused) return refused;
    }

    if (plan.hold) {
      this.excerpt.holds.set(...plan.hold);
      this.holds.set(...plan.hold);
    }
    if (entries.length === 0) {
      this.leaveUnposted(instruction.id, { digest });
      return DONE;
    }
    for (const { account, amount, balance } of entries) {
      this.excerpt.balances.set(account, balance);
      this.excerpt.lastPositions?.set(account, this.nextPosition);
      const allowance = this.excerpt.allowances?.get(account);
      allowance?.count(plan.kind, amount);
      if (allowance) this.allowances.set(account, allowance);
    }
    this.excerpt.answers.set(instruction.id, { digest });
    const { id: transferId, cause, reason, signature } = instruction;
    const { nextPosition: position, atMs } = this;
    const reverses = instruction.type === 'reversal' ? instruction.reverses : undefined;
    const grounds = { cause, reason, signature, reverses };
    if (key) this.excerpt.taken.set(key, position);
    this.transfers.push({ position, atMs, transferId, kind: plan.kind, digest, entries, ...grounds });
    return DONE;
  }

  private plan(instruction: Instruction): Plan | Refused {
    switch (instruction.type) {
      case 'transfer':
        return { ok: true, kind: instruction.kind, legs: instruction.legs };
      case 'top_up':
        return this.planTopUp(instruction);
      case 'hold':
        return this.planHold(instruction);
      case 'settle':
      case 'void':
        return this.planResolution(instruction);
      case 'reversal':
        return this.planReversal(instruction);
    }
  }

  /**
   * Refuses if the player's wallet has moved since their chips at games were counted, because the count could then
   * miss some.
   */
  private planTopUp({ playerId, ceiling, elsewhere }: Instruction<'top_up'>): Plan | Refused {
    const player = playerAccount(playerId);
    const inLedger = this.balanceOf(player) + this.balanceOf(heldAccount(playerId));
    if (inLedger < ceiling && (this.excerpt.lastPositions?.get(player) ?? 0) !== elsewhere.lastPosition)
      return STALE_COUNT;
    const shortfall = Math.max(0, ceiling - inLedger - elsewhere.chips);
    return { ok: true, kind: 'top_up', legs: move(shortfall, ISSUANCE, player) };
  }

  private planReversal({ id, legs, holdId }: Instruction<'reversal'>): Plan | Refused {
    const plan = holdId ? this.planResolution({ type: 'void', id, holdId }) : ({ ok: true, legs } as const);
    return plan.ok ? { ...plan, kind: 'reversal' } : plan;
  }

  private planHold({ id, stake }: Instruction<'hold'>): Plan | Refused {
    if (this.excerpt.holds.has(id))
      return refuse('HOLD_VOIDED', 'This stake was withdrawn before it arrived. Place a new one.');
    const legs = holdLegs(stake);
    return { ok: true, kind: 'hold', legs, hold: [id, { stake, placedBy: this.nextPosition }] };
  }

  private planResolution(instruction: Instruction<'settle' | 'void'>): Plan | Refused {
    const { holdId } = instruction;
    const hold = this.excerpt.holds.get(holdId);
    if (hold?.outcome) return refuse('HOLD_RESOLVED', `Hold ${holdId} is ${hold.outcome} already.`);
    if (!hold?.stake) {
      return instruction.type === 'void'
        ? { ok: true, kind: 'void', legs: [], hold: [holdId, { outcome: 'voided' }] }
        : refuse('UNKNOWN_HOLD', `There is no hold ${holdId}. Settle a stake only once it is held.`);
    }

    const resolved = { ...hold, resolvedBy: this.nextPosition };
    if (instruction.type === 'void') {
      const legs = voidLegs(hold.stake);
      return { ok: true, kind: 'void', legs, hold: [holdId, { ...resolved, outcome: 'voided' }] };
    }
    const { returned } = instruction;
    return {
      ok: true,
      kind: 'settlement',
      legs: settlementLegs(hold.stake, returned),
      hold: [holdId, { ...resolved, outcome: 'settled', returned }],
    };
  }
}

function repeat(first: FirstAnswer, id: string, digest: string): Answer {
  if (first.digest !== digest) return idReused(id);
  return first.refusal ? { ok: false, refusal: first.refusal } : DONE;
}

function idReused(id: string): Refused {
  return refuse('ID_REUSED', `The id ${id} was used for a different request. Give this one a new id.`);
}

/** What no two transfers may share: the transfer that they reverse, or their kind and outside reference. */
function onceOnlyKey(instruction: Instruction): string | undefined {
  if (instruction.type === 'reversal') return `reversal ${instruction.reverses}`;
  const reference = instruction.signature?.reference;
  return instruction.type === 'transfer' && reference
    ? `${instruction.kind} ${referenceKeyOf(reference)}`
    : undefined;
}

function refuseSecond(instruction: Instruction, earlier: number): Refused {
  return instruction.type === 'reversal'
    ? refuse('ALREADY_REVERSED', `Transfer ${earlier} has reversed this one already.`)
    : refuse(
        'REFERENCE_USED',
        `Transfer ${earlier} has this reference, or one that differs only in case or spacing. If that was a mistake, reverse it first.`,
        'reference',
      );
}

function whyNot({ account, amount, balance }: PostedEntry, { signature }: Instruction): Refused | undefined {
  // For staff, the gateway puts the player's name in place of their account.
  const isOwn = account.startsWith(playerAccount('')) && !signature;
  if (!Number.isSafeInteger(balance))
    return refuse(
      'BALANCE_LIMIT',
      `This would take ${isOwn ? 'your wallet' : account} past ${Number.MAX_SAFE_INTEGER} chips.`,
    );
  if (balance >= 0 || mayGoNegative(account)) return undefined;
  const available = balance - amount;
  const advice = available === 0 ? 'The wallet needs chips first.' : `Up to ${available} would work.`;
  return refuse(
    'INSUFFICIENT_FUNDS',
    isOwn
      ? `This takes ${counted(-amount, 'chip')} and you have ${available}. ${advice}`
      : `This takes ${counted(-amount, 'chip')} and ${account} has ${available}.`,
  );
}
