import type { BuyInTerms } from './api/index.js';
import { call, json } from './call.js';

/** What the table service says about one player's chips. */
export const playerChipsCalls = {
  buyInTerms: call('table.buy-in-terms', json<{ tableId: string; playerId: string }>(), json<BuyInTerms>()),
  /** All that they have at up to `COUNTS_MAX` cash tables. */
  atTables: call('table.player-chips', json<{ tableIds: string[]; playerId: string }>(), json<number>()),
};
