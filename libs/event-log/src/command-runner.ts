import { hash, randomInt } from 'node:crypto';
import { bytesOf, type Commit, IN_MAINTENANCE, type Receipt, refuse } from '@cardroom/contracts';
import type { Decision } from '@cardroom/decider';
import { type ActiveSet, CLAIM_USE_MS } from './active-set.js';
import type { AggregateKind } from './aggregate-kind.js';
import { type Head, NO_COMMITS } from './committed.js';
import type { Replica, Source } from './replica.js';
import { type Playing, recoveryOf } from './room-mode.js';
import { currentTraceparent, inSpan } from './tracing.js';

const CONFLICTS_MAX = 5;

export interface IssuedCommand<Command> {
  readonly commandId: string;
  readonly command: Command;
  /** Called if the command has been decided before, and gets that answer again. */
  readonly onRepeat?: () => void;
}

type Stamp = Pick<Commit, 'commandId' | 'commandDigest' | 'atMs' | 'selfGuarded'>;

export function wantsWaking<State, Command, Event>(
  kind: AggregateKind<State, Command, Event>,
  aggregateId: string,
  state: State,
): boolean {
  return kind.decider.nextDeadline(state) !== undefined || kind.openSteps(aggregateId, state).length > 0;
}

/** Takes one aggregate through decide, check and append. Call it for one command at a time. */
export class CommandRunner<State, Command, Event> {
  /** The ticket from the active set, while this owner has the aggregate entered there. */
  private ticket: number | undefined;
  /** A head whose commit is not in the stream: the aggregate is new, or its last commit has been trimmed. */
  private headNotInStream: Head = NO_COMMITS;

  constructor(
    private readonly source: Source<State, Command, Event>,
    private readonly active: ActiveSet,
    readonly replica: Replica<State, Command, Event>,
    private readonly room: () => Playing,
  ) {}

  async run(issued: IssuedCommand<Command>): Promise<Receipt> {
    const { commands, withoutSecrets } = this.source.kind;
    const bytes = bytesOf(commands, withoutSecrets?.(issued.command) ?? issued.command);
    const commandDigest = parseInt(hash('sha256', bytes).slice(0, 8), 16);
    for (let conflicts = 0; conflicts < CONFLICTS_MAX; conflicts++) {
      const earlier = this.replica.receipts.find(issued.commandId);
      // After a conflict, the receipt may be that of this very request's append.
      if (conflicts === 0 && earlier?.commandDigest === commandDigest) issued.onRepeat?.();
      const receipt = earlier ?? (await this.decide(issued, commandDigest));
      if (!receipt) continue;
      if (receipt.commandDigest === commandDigest) return receipt;
      return {
        ...receipt,
        ...refuse('ID_REUSED', 'That id was used for another command. Send this one under a new id.', 'id'),
      };
    }
    throw new Error(`Another owner keeps appending to ${this.replica.aggregateId}.`);
  }

  /** Leaves a commit and a snapshot after a sequence, so that all up to there can be trimmed. */
  async carryPast(sequence: number): Promise<void> {
    const { replica } = this;
    await replica.catchUp();
    if (!replica.isOpen) return;
    for (let tries = 0; replica.head.sequence <= sequence; tries++) {
      if (tries === CONFLICTS_MAX)
        throw new Error(`Another owner keeps appending to ${replica.aggregateId}.`);
      const stamp = { commandId: `carry/${sequence}`, commandDigest: 0, atMs: Date.now(), selfGuarded: true };
      await this.append(stamp, this.nextVersion(), [], replica.state);
    }
    await replica.save();
  }

  async leaveActiveSet(): Promise<void> {
    // An entry that an earlier owner made is taken over first, to get its ticket.
    const ticket = this.ticket ?? (await this.active.enter(this.replica.aggregateId));
    this.ticket = undefined;
    await this.replica.catchUp();
    if (!wantsWaking(this.source.kind, this.replica.aggregateId, this.replica.state))
      await this.active.leave(ticket);
  }

  /** Gives nothing if the state turned out to be stale, and the command must be decided again. */
  private async decide(
    { commandId, command }: IssuedCommand<Command>,
    commandDigest: number,
  ): Promise<Receipt | undefined> {
    const { replica } = this;
    const { kind } = this.source;
    const atMs = Date.now();
    const { maintenance } = this.room();
    const stamp = { commandId, commandDigest, atMs, selfGuarded: kind.isSelfGuarded(command) };
    const version = this.nextVersion();
    const context = {
      commandId,
      version,
      nowMs: atMs,
      random: randomInt,
      maintenance: maintenance !== undefined,
    };
    let decision: Decision<State, Event>;
    try {
      decision = kind.decider.decide(replica.state, command, context);
    } catch (error) {
      // The state may be stale: the command may answer a step that another owner logged.
      if (await replica.catchUp()) return undefined;
      throw error;
    }

    if (!decision.ok || decision.events.length === 0) {
      // Nothing is appended, so the append guard cannot catch a stale state. Check the log's head instead.
      if (await replica.catchUp()) return undefined;
      const receipt = {
        ...stamp,
        version: replica.head.version,
        refusal: decision.ok ? undefined : decision.refusal,
      };
      // A maintenance refusal is not remembered, so that the same id works once maintenance is over.
      if (receipt.refusal?.code !== IN_MAINTENANCE.refusal.code) replica.receipts.addUnlogged(receipt);
      return receipt;
    }

    const { events, state } = decision;
    kind.check(state);
    if (this.ticket === undefined && wantsWaking(kind, replica.aggregateId, state)) {
      this.ticket = await this.active.enter(replica.aggregateId);
    }
    if (!(await this.append(stamp, version, events, state))) return undefined;
    kind.onAppended?.(events, state, replica.aggregateId);
    return replica.receipts.find(commandId);
  }

  private nextVersion(): number {
    const { aggregateId, head } = this.replica;
    const { versionMin } = recoveryOf(this.room(), this.source.log.shardOf(aggregateId));
    return Math.max(head.version + 1, versionMin);
  }

  /** Returns false if another owner appended first. The replica has then caught up with the log. */
  private async append(
    stamp: Stamp,
    version: number,
    events: readonly Event[],
    state: State,
  ): Promise<boolean> {
    const { replica } = this;
    const { log } = this.source;
    const { aggregateId, head, isOpen: wasOpen } = replica;
    const isNewToStream = head === this.headNotInStream;
    const claim = isNewToStream ? await this.claimIfLast() : undefined;
    const traceparent = currentTraceparent();
    const versionsSkipped = version - head.version - 1 || undefined;
    const commit =
      claim === 'conflict'
        ? claim
        : await inSpan(`append ${log.name}`, traceparent, () =>
            log.append(aggregateId, head, {
              traceparent,
              events,
              versionsSkipped,
              wasOpen,
              isNewToStream,
              ...stamp,
            }),
          );
    // After a throw the append may still be on its way, and its claim is left to run out.
    if (typeof claim === 'number') this.release(claim);
    if (commit !== 'conflict') {
      replica.fold(commit, state);
      return true;
    }
    // The other owner may have entered the active set too, which voids our ticket.
    this.ticket = undefined;
    if (!(await replica.catchUp()) && head.sequence <= (await log.shardOf(aggregateId).trimmedUpTo()))
      this.headNotInStream = head;
    return false;
  }

  /**
   * Claims the aggregate against trimming, then checks that our head is still its last commit. The append guard cannot
   * tell a new subject from one that another owner wrote to and the archiver then emptied.
   */
  private async claimIfLast(): Promise<number | 'conflict'> {
    const { aggregateId, head } = this.replica;
    const sinceMs = Date.now();
    const claim = await this.active.claim(aggregateId);
    let isLast = false;
    try {
      const last = (await this.source.log.last(aggregateId)) ?? NO_COMMITS;
      isLast = last.sequence === head.sequence && Date.now() - sinceMs < CLAIM_USE_MS;
      return isLast ? claim : 'conflict';
    } finally {
      if (!isLast) this.release(claim);
    }
  }

  /** Releases a claim in the background. If that fails, the claim expires by itself. */
  private release(claim: number): void {
    this.active.leave(claim).catch(() => undefined);
  }
}
