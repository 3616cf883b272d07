import { type CasinoGame, isOf, notFound, type Table, tableAfter } from '@cardroom/casino';
import type { Page, StakeLimits } from '@cardroom/contracts/api';
import type { CasinoEvent } from '@cardroom/contracts/casino';
import type { Committed, Log } from '@cardroom/event-log';
import { hedgeEm } from '@cardroom/hedgeem';
import { roulette } from '@cardroom/roulette/table';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { valueOf } from '../../base/refusal.js';
import { Channels } from '../../transport/topics/channels.js';
import type { Viewer } from '../../transport/topics/viewer.js';
import { Casino, type CasinoFeed } from './casino.js';
import { RouletteScreen } from './roulette-screen.js';
import type { Screen } from './screen.js';

/** Injects the casino's `Log`, opened without the dealer's key. */
export const CASINO_EVENTS = Symbol('casino events');

const GAMES: readonly CasinoGame[] = [roulette, hedgeEm];
const SCREENS: Partial<Record<string, Screen>> = { [roulette.name]: new RouletteScreen() };

function fanOut(
  before: CasinoFeed,
  commit: Committed<CasinoEvent>,
  viewers: ReadonlySet<Viewer>,
): CasinoFeed {
  const table = commit.events.reduce(
    (so, placed) => tableAfter(GAMES, so, placed.event, placed),
    before.table,
  );
  const after = { id: before.id, version: commit.version, table };
  const events = commit.events.map(({ event }) => event);
  SCREENS[table.game]?.fanOut(before, after, events, viewers);
  return after;
}

function sendState(viewer: Viewer, feed: CasinoFeed): void {
  SCREENS[feed.table.game]?.sendState(viewer, feed);
}

/** Another game's id is refused as an unknown one is. */
export function feedOf<Settings extends StakeLimits, Play>(
  game: CasinoGame<Settings, Play>,
  { id, version, table }: CasinoFeed,
): CasinoFeed<Table<Settings, Play>> {
  return isOf(game, table) ? { id, version, table } : valueOf<never>(notFound());
}

@Injectable()
export class CasinoChannels extends Channels<CasinoFeed, CasinoEvent> {
  constructor(
    @Inject(CASINO_EVENTS) log: Log<CasinoEvent>,
    casino: Casino,
    bus: Bus,
    @InjectLogger() logger: Logger,
  ) {
    super({ log, snapshot: (id) => casino.snapshot(id), fanOut, sendState }, bus, logger);
  }

  async lookAtEach<View>(ids: Page<string>, viewOf: (feed: CasinoFeed) => View): Promise<Page<View>> {
    const feeds = await Promise.all(ids.items.map((id) => this.look(id)));
    return { ...ids, items: feeds.filter(({ table }) => table.closedBy === null).map(viewOf) };
  }
}
