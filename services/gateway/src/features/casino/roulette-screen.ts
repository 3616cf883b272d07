import { stakersIn } from '@cardroom/casino';
import type { RouletteUpdate, RouletteView } from '@cardroom/contracts/api';
import type { CasinoEvent } from '@cardroom/contracts/casino';
import { positionOf, type RouletteTable, rouletteView, seatIn } from '@cardroom/roulette/table';
import { broadcast, type Viewer } from '../../transport/topics/viewer.js';
import type { CasinoFeed } from './casino.js';
import type { Screen } from './screen.js';

/** Telling everyone of every wager would make a full table's round quadratic. */
const TOTALS_EVERY_MS = 250;

type Feed = CasinoFeed<RouletteTable>;

function updateOf({ id, version, table }: Feed): RouletteUpdate {
  return { type: 'roulette_update', tableId: id, version, table: rouletteView(id, table) };
}

function isNews(before: RouletteView, after: RouletteView): boolean {
  return (['phase', 'round', 'deadline', 'settings'] as const).some((key) => before[key] !== after[key]);
}

/** The table goes to all in the same bytes; a position goes only to its player. */
export class RouletteScreen implements Screen {
  /** The newest update that a table's viewers are still to get. */
  private readonly waiting = new WeakMap<ReadonlySet<Viewer>, RouletteUpdate>();

  sendState(viewer: Viewer, feed: Feed, update = updateOf(feed)): void {
    viewer.send({ ...update, type: 'roulette_state', own: positionOf(feed.table, viewer.playerId) });
  }

  fanOut(before: Feed, after: Feed, events: readonly CasinoEvent[], viewers: ReadonlySet<Viewer>): void {
    if (viewers.size === 0) return;
    const touched = new Set(events.flatMap((event) => seatIn(event) ?? stakersIn(event)));
    const [was, update] = [updateOf(before).table, updateOf(after)];
    const others: Viewer[] = [];
    for (const viewer of viewers) {
      if (touched.has(viewer.playerId)) this.sendState(viewer, after, update);
      else others.push(viewer);
    }
    if (isNews(was, update.table)) {
      this.waiting.delete(viewers);
      broadcast(others, update);
    } else if (this.waiting.has(viewers)) {
      this.waiting.set(viewers, update);
    } else if (was.totals !== update.table.totals || was.seated !== update.table.seated) {
      this.waiting.set(viewers, update);
      setTimeout(() => this.flush(viewers), TOTALS_EVERY_MS).unref();
    }
  }

  private flush(viewers: ReadonlySet<Viewer>): void {
    const update = this.waiting.get(viewers);
    this.waiting.delete(viewers);
    if (update) broadcast(viewers, update);
  }
}
