import { AFTER_LOSS } from '@cardroom/contracts';
import type { ShardPosition } from '@cardroom/contracts/wallet';
import type { Committed, Shard, Stored } from '@cardroom/event-log';
import { type AuditedLog, paymentsByEvents } from '../audit/audit.js';
import { holdIdOf } from '../ledger/instructions.js';
import type { AuditStates } from './audit-states.js';
import { digestOfCommit, type ShardMark } from './checkpoint.js';
import { differencesIn, isBooked, underWay } from './compare.js';
import type { Findings } from './findings.js';
import { TailCheck } from './tail-check.js';
import { type CalledFor, noNotes, type Worksheet } from './worksheet.js';

const PAGE = 500;

export interface Compared {
  readonly position: ShardPosition;
  readonly mark: ShardMark;
  readonly provisional: readonly number[];
}

/** Reads one shard of a game's log from the checkpoint on, and compares what it claims with the ledger a page at a time. */
export class ShardComparison {
  private readonly calledFor: CalledFor[] = [];
  private readonly provisional: number[] = [];
  private readonly states: AuditStates;
  private readonly consumed: number;
  private notes = noNotes();

  constructor(
    private readonly source: AuditedLog,
    private readonly shard: Shard,
    private readonly worksheet: Worksheet,
    private readonly findings: Findings,
  ) {
    this.states = worksheet.statesOf(source, shard.name);
    this.consumed = worksheet.snapshot.consumed[shard.name] ?? 0;
  }

  /** The head is read after the snapshot, so every transfer in the snapshot has its cause at or before it. */
  async run(signal: AbortSignal, onCommit: () => void): Promise<Compared> {
    const { consumed, shard, worksheet } = this;
    const { log, audit } = this.source;
    const head = await shard.head();

    for await (const carried of worksheet.underWayAtCheckpoint(shard.name)) {
      this.calledFor.push(carried);
      if (this.isPageFull) await this.comparePage();
    }

    const { stateVersion } = audit;
    const from = worksheet.from.shards[shard.name] ?? { sequence: 0, digest: '', stateVersion };
    const tail = await TailCheck.begin(log.name, shard.name, worksheet.paidMarks(shard.name), from.sequence);
    let last: Stored | undefined;
    for await (const stored of shard.read(shard.everything, from.sequence)) {
      if (stored.sequence > head) break;
      signal.throwIfAborted();
      onCommit();
      last = stored;
      const commit = this.orReportUnreadable(stored, () => log.decode(stored));
      if (!commit) continue;
      if (tail.isAtMark(commit.sequence)) await tail.compare(commit);
      // Such a commit closes a game that began before an accepted loss, and so before the start of this comparison.
      if (commit.commandId.startsWith(AFTER_LOSS)) continue;
      const state = this.states.inMemory(commit.aggregateId) ?? (await this.stateBefore(commit));
      this.orReportUnreadable(stored, () => this.read(state, commit));
      if (this.states.needsSaving) await this.states.save();
      if (this.isPageFull) await this.comparePage();
    }

    const loss = tail.loss(head, consumed);
    if (loss) this.findings.add(loss.difference);

    for await (const item of this.states.openItems()) {
      if (item.type === 'asked') this.calledFor.push({ instruction: item.instruction });
      else if (item.type === 'held') this.notes.holds.push(item.holdId);
      else this.notes.chips.push({ account: item.account, amount: item.amount });
      if (this.isPageFull) await this.comparePage();
    }
    await this.comparePage();
    const mark = last ? { sequence: last.sequence, digest: digestOfCommit(last), stateVersion } : from;
    const position = { shard: shard.name, consumed, head, lostAfter: loss?.after };
    return { position, mark, provisional: this.provisional };
  }

  /**
   * Runs a step on a commit, and reports a throw as a difference. Keep I/O out of the step: a failing store must
   * end the run instead.
   */
  private orReportUnreadable<Result>({ sequence, subject }: Stored, step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      const message = `Commit ${this.shard.numberOf(sequence)} on ${subject} cannot be followed: ${String(error).slice(0, 200)}`;
      this.findings.add({ code: 'UNREADABLE_COMMIT', account: '', amount: 0, message });
      return undefined;
    }
  }

  private async stateBefore({ aggregateId, version }: Committed<unknown>): Promise<unknown> {
    const { audit } = this.source;
    if (version === 1) return audit.initial;
    const state = await this.states.load(aggregateId);
    // A claim of 0 gets the aggregate's accounts compared even if it ends with no chips and the ledger has not
    // touched them.
    for (const item of audit.openItems(state, aggregateId))
      if (item.type === 'balance') this.notes.chips.push({ account: item.account, amount: 0 });
    return state;
  }

  private read(before: unknown, commit: Committed<unknown>): void {
    const { source } = this;
    for (const instruction of paymentsByEvents(source, commit))
      this.calledFor.push({ instruction, dueAt: commit.sequence });
    const { state, granted, differences } = source.audit.read(before, commit);
    this.states.set(commit.aggregateId, state);
    for (const instruction of granted) this.calledFor.push({ instruction, dueAt: 0 });
    for (const difference of differences) this.findings.add(difference);
  }

  private get isPageFull(): boolean {
    return this.calledFor.length + this.notes.chips.length + this.notes.holds.length >= PAGE;
  }

  private async comparePage(): Promise<void> {
    const { notes, worksheet } = this;
    const { head } = worksheet.snapshot;
    const page = this.calledFor.splice(0);
    this.notes = noNotes();
    const ledger = await worksheet.recorded(page.map(({ instruction }) => instruction));

    for (const { instruction, dueAt } of page) {
      const isCounted = dueAt !== undefined;
      const expected = { instruction, isCounted, isDue: isCounted && dueAt <= this.consumed };
      const holdId = holdIdOf(instruction);
      const [recorded, hold] = [ledger.instructions.get(instruction.id), ledger.holds.get(holdId ?? '')];
      for (const difference of differencesIn(expected, recorded, hold)) this.findings.add(difference);

      notes.chips.push(...underWay(expected, recorded, head));
      if (recorded?.position) notes.transfers.push(recorded.position);
      // A stake may be held although its game logged a refusal, which is why the game voids it.
      if (instruction.type === 'void' && hold) notes.transfers.push(hold.placedBy);
      if (holdId && !expected.isDue) notes.holds.push(holdId);
      if (isCounted && !isBooked(recorded, head)) notes.underWay.push({ instruction, dueAt });
      if (!isCounted && recorded?.position && recorded.position <= head)
        this.provisional.push(recorded.position);
    }
    await worksheet.note(this.shard.name, notes);
  }
}
