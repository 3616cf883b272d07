import { Leases, pause } from '@cardroom/event-log';
import { InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ChatLines } from './chat-lines.js';

const ROUND_EVERY_MS = 10_000;

/** Deletes chat that is older than the room keeps it for, on the one gateway that holds the lease. */
@Injectable()
export class ChatExpiry implements OnModuleInit {
  constructor(
    private readonly lines: ChatLines,
    private readonly leases: Leases,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.leases.share('chat-expiry', async ({ signal }) => {
      while (!signal.aborted) {
        const hasMore = await this.lines.deleteExpired().catch((err: unknown) => {
          this.logger.warn({ err }, 'Expired chat could not be deleted');
          return false;
        });
        if (!hasMore) await pause(ROUND_EVERY_MS, signal);
      }
    });
  }
}
