import { playerTopic } from '@cardroom/contracts/topics';
import { LEDGER_AGGREGATE, type TransferPosted, type WalletEvent } from '@cardroom/contracts/wallet';
import {
  backoffMs,
  Signal,
  type Committed,
  type Head,
  type Log,
  NO_COMMITS,
  pause,
} from '@cardroom/event-log';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { playerAccount } from '../ledger/accounts.js';
import { Ledger } from '../ledger/ledger.js';
import { OutboxRepository } from './outbox-repository.js';

/** Injects the `Log<WalletEvent>`. */
export const OWN_LOG = Symbol('wallet log');

/** With ids of the greatest length, a message of this many entries is under 400 kB. */
const MESSAGE_ENTRIES = 1000;
/** How often to look for transfers that another instance committed and did not live to publish. */
const POLL_EVERY_MS = 1000;
/** The least time between messages while the log keeps up, so that busy times make fewer and fuller ones. */
const GATHER_MS = 5;
const JUST_COMMITTED_MAX = 5000;
const WALLETS = playerAccount('');

export interface Published {
  readonly head: Head;
  readonly position: number;
  /** The commit was found in the archive, because the stream no longer has any. */
  readonly isArchived?: boolean;
}

/** The last transfer in the wallet's log. */
export async function lastPublished(log: Log<WalletEvent>): Promise<Published> {
  const last = await log.last(LEDGER_AGGREGATE);
  if (!last) return { head: NO_COMMITS, position: 0 };
  return {
    ...publishedBy(last),
    isArchived: last.sequence <= (await log.shardOf(LEDGER_AGGREGATE).trimmedUpTo()),
  };
}

function publishedBy({ version, sequence, events }: Committed<WalletEvent>): Published {
  return { head: { version, sequence }, position: events.at(-1)?.event.event?.value.position ?? 0 };
}

/**
 * Copies transfers to the wallet's log. The ledger is its own outbox, since positions have no gaps, and the
 * log's last message says how far the copy has got. So there is no mark to lose in a crash, and the append
 * guard lets each stretch in once, however many instances try.
 */
@Injectable()
export class Outbox implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly changed = new Signal();
  private justCommitted: TransferPosted[] = [];
  private published: Published | undefined;
  private running: Promise<void> | undefined;

  constructor(
    @Inject(OWN_LOG) private readonly log: Log<WalletEvent>,
    private readonly ledger: Ledger,
    private readonly repository: OutboxRepository,
    private readonly bus: Bus,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.ledger.onPosted((transfers) => {
      if (this.justCommitted.length < JUST_COMMITTED_MAX) this.justCommitted.push(...transfers);
      this.changed.notify();
    });
    this.running = this.run();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    this.changed.notify();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    let failures = 0;
    while (!signal.aborted) {
      try {
        const isBehind = await this.publishNext();
        failures = 0;
        if (!isBehind) await this.rest();
      } catch (err) {
        if (failures === 0) this.logger.warn({ err }, 'Transfers are waiting to be published');
        this.published = undefined;
        await pause(backoffMs(++failures), signal);
      }
    }
  }

  private async rest(): Promise<void> {
    await pause(GATHER_MS, this.stopping.signal);
    if (this.justCommitted.length === 0 && !this.stopping.signal.aborted)
      await this.changed.wait(POLL_EVERY_MS);
  }

  /** Publishes the next message of transfers, and returns whether more are known to be waiting. */
  private async publishNext(): Promise<boolean> {
    const { head, position, isArchived } = (this.published ??= await lastPublished(this.log));
    const waiting = await this.transfersAfter(position);
    if (waiting.length === 0) return false;
    const transfers = oneMessageOf(waiting);
    // Players are told before the append, because after it a crash would leave them untold for good. Gateways drop
    // the repeats.
    for (const transfer of transfers) this.tellPlayers(transfer);
    const committed = await this.log.append(LEDGER_AGGREGATE, head, {
      commandId: `after:${position}`,
      commandDigest: 0,
      selfGuarded: true,
      isNewToStream: isArchived,
      atMs: Date.now(),
      traceparent: '',
      events: transfers.map((value) => ({ event: { $case: 'transferPosted', value } })),
    });
    this.published = committed === 'conflict' ? undefined : publishedBy(committed);
    this.justCommitted = this.justCommitted.filter(
      (transfer) => transfer.position > (this.published?.position ?? 0),
    );
    return committed === 'conflict' || transfers.length < waiting.length;
  }

  private tellPlayers({ transferId, kind, entries }: TransferPosted): void {
    for (const { account, amount, balance: available } of entries) {
      if (!account.startsWith(WALLETS)) continue;
      const message = { type: 'wallet_update', transferId, kind, amount, available } as const;
      this.bus.tell(playerTopic(account.slice(WALLETS.length)), message, `${account} ${transferId}`);
    }
  }

  /**
   * Takes the transfers from memory if this instance has just committed the next ones, and otherwise from the
   * ledger.
   */
  private async transfersAfter(position: number): Promise<readonly TransferPosted[]> {
    const justCommitted = this.justCommitted.filter((transfer) => transfer.position > position);
    if (justCommitted.length > 0 && justCommitted.at(-1)?.position === position + justCommitted.length)
      return justCommitted;
    this.justCommitted = [];
    return this.repository.transfersAfter(position, MESSAGE_ENTRIES / 2 + 1);
  }
}

function oneMessageOf(transfers: readonly TransferPosted[]): readonly TransferPosted[] {
  let entries = 0;
  const last = transfers.findIndex((transfer) => (entries += transfer.entries.length) >= MESSAGE_ENTRIES);
  return last === -1 ? transfers : transfers.slice(0, last + 1);
}
