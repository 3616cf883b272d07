import type { Call } from '@cardroom/contracts';
import type { TableCommand } from '@cardroom/contracts/table';
import { bannedAmong, protectionCalls } from '@cardroom/contracts/wallet';
import type { TableState } from '@cardroom/poker';
import type { Bus } from '@cardroom/service-kit';
import { LRUCache } from 'lru-cache';

const PATIENCE = { timeoutMs: 1000 };
/**
 * How long an all-clear is trusted. It is far shorter than a takeover, so the first deal after an outage is always
 * checked.
 */
const ANSWERED_FOR_MS = 1000;
/** How long a table deals unchecked after a service has not answered, so that its silence does not slow every deal. */
const UNANSWERED_FOR_MS = 3000;
const TABLES_MAX = 10_000;
const THE_ROOM = { playerId: '', isAdmin: true };

/**
 * Keeps players who are banned or on a break out of a cash table's next deal. A gateway tells the table of either at
 * once, but cannot while the table is down, and does not know of a seat that is still being bought.
 */
export class Exclusions {
  /** By table: the players who were last asked about. */
  private readonly checked = new LRUCache<string, string>({ max: TABLES_MAX, ttl: ANSWERED_FOR_MS });

  constructor(private readonly bus: Bus) {}

  readonly beforeDeal = async (
    tableId: string,
    { settings, dealAtMs, seats }: TableState,
  ): Promise<TableCommand[]> => {
    if (settings.isTournament || dealAtMs === null) return [];
    const playerIds = seats.filter(({ away }) => away === null).map(({ playerId }) => playerId);
    if (this.checked.get(tableId) === playerIds.join()) return [];
    const [banned, onBreak] = await Promise.all(
      [bannedAmong, protectionCalls.onBreakAmong].map((call) => this.ask(call, playerIds)),
    );
    // Play goes on while the wallet is down, and no break can begin then. Whoever is found is asked about again.
    if (!banned?.length && !onBreak?.length)
      this.checked.set(tableId, playerIds.join(), {
        ttl: banned && onBreak ? ANSWERED_FOR_MS : UNANSWERED_FOR_MS,
      });
    return [
      ...(onBreak ?? []).map(
        (playerId) => ({ $case: 'sitOut', value: { playerId, afterHand: true } }) as const,
      ),
      ...(banned ?? []).map(
        (playerId) => ({ $case: 'removePlayer', value: { by: THE_ROOM, playerId } }) as const,
      ),
    ].map((command) => ({ command }));
  };

  private async ask(call: Call<string[], string[]>, playerIds: string[]): Promise<string[] | undefined> {
    const answer = await this.bus.call(call, playerIds, PATIENCE);
    return answer.ok ? answer.value : undefined;
  }
}
