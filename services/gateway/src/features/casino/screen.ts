import type { CasinoEvent } from '@cardroom/contracts/casino';
import type { Viewer } from '../../transport/topics/viewer.js';
import type { CasinoFeed } from './casino.js';

/** How one game is shown over sockets. */
export interface Screen {
  /** Sends all that a viewer needs in order to follow from here. */
  sendState(viewer: Viewer, feed: CasinoFeed): void;
  /** Tells the viewers of one commit, whose events led from `before` to `after`. */
  fanOut(
    before: CasinoFeed,
    after: CasinoFeed,
    events: readonly CasinoEvent[],
    viewers: ReadonlySet<Viewer>,
  ): void;
}
