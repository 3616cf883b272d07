import type { TableEvent } from '@cardroom/contracts/table';
import { Log } from '@cardroom/event-log';
import type { TableFeed } from '@cardroom/poker';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Client } from '../../transport/socket/client.js';
import { Channels } from '../../transport/topics/channels.js';
import type { Viewer } from '../../transport/topics/viewer.js';
import { barred, isShutOut } from './barring.js';
import { fanOut, sendState } from './fan-out.js';
import { Tables } from './tables.js';

@Injectable()
export class TableChannels extends Channels<TableFeed, TableEvent> {
  constructor(log: Log<TableEvent>, tables: Tables, bus: Bus, @InjectLogger() logger: Logger) {
    super(
      {
        log,
        snapshot: (tableId) => tables.snapshot(tableId),
        fanOut: (before, commit, viewers) => this.withoutBarred(fanOut(before, commit, viewers), viewers),
        sendState,
      },
      bus,
      logger,
    );
  }

  /** Ends a barred player's watch, and the chat with it, once they have been told that their seat is gone. */
  private withoutBarred(feed: TableFeed, viewers: ReadonlySet<Viewer>): TableFeed {
    if (feed.barred.length === 0) return feed;
    const { tableId } = feed.view;
    for (const viewer of viewers) {
      if (!(viewer instanceof Client) || !isShutOut(feed, viewer.playerId)) continue;
      const { code, message } = barred();
      this.unwatch(viewer, tableId);
      viewer.send({ type: 'watch_ended', tableId, code, message });
    }
    return feed;
  }
}
