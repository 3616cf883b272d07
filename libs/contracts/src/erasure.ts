import type { Page, PastStake } from './api/index.js';
import { call, json } from './call.js';
import { Empty } from './gen/cardroom/bus/v1/bus.js';

interface OfPlayer {
  readonly playerId: string;
}

/** The erased account's label, and digests of its names. */
interface Erased {
  readonly label: string;
  readonly marks: readonly { digest: string; length: number }[];
}

export interface Closing extends OfPlayer, Erased {
  /** Of the player's last transfer when their chips outside the wallet were counted. */
  readonly lastPosition: number;
  readonly hostedTableIds: readonly string[];
}

export interface KnownTables {
  /** The ids of those that the player has bought in at. */
  readonly playedAt: readonly string[];
  /** The ids of those that were opened under a name with one of the player's in it. */
  readonly namedAfter: readonly string[];
}

/** The wallet's part in exporting and erasing an account. */
export const erasureCalls = {
  /** Closes an empty wallet for good, and takes the names out of what finance sees. */
  close: call('wallet.close', json<Closing>(), Empty),
  isClosed: call('wallet.is-closed', json<OfPlayer>(), json<boolean>()),
  tablesOf: call('wallet.tables-of', json<OfPlayer & { names: readonly string[] }>(), json<KnownTables>()),
  /** The player's casino stakes, oldest first. */
  stakes: call('wallet.stakes', json<OfPlayer & { cursor?: string }>(), json<Page<PastStake>>()),
};
