import type { Log, Shard } from '@cardroom/event-log';

/** All that the wallet needs in order to pay from a service's log. */
export interface GameLog {
  readonly log: Log<unknown>;
  /** Set where each aggregate has a ledger account, whose name is this prefix and the aggregate's id. */
  readonly accountPrefix?: string | undefined;
}

/** Injects a `GameLog[]`. */
export const GAME_LOGS = Symbol('game logs');

export function shardsOf<Source extends GameLog>(
  games: readonly Source[],
): { source: Source; shard: Shard }[] {
  return games.flatMap((source) => source.log.shards.map((shard) => ({ source, shard })));
}
