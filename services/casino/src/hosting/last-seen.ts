import { GATEWAY_SILENCE_MS } from '@cardroom/contracts';

/** Twice the longest that the SDK waits between attempts to reconnect. */
export const RECONNECT_MS = 10_000;

export interface Expected {
  readonly playerIds: readonly string[];
  readonly graceMs: number;
}

/**
 * Works out who is absent from each table, from the gateways' reports. Nobody counts as absent just after a gateway
 * falls silent, or while none is heard.
 */
export class LastSeen {
  private readonly gateways = new Map<string, number>();
  private seen = new Map<string, Map<string, number>>();
  private excusedUntilMs = 0;

  heardGateway(instanceId: string, nowMs: number): void {
    this.gateways.set(instanceId, nowMs);
  }

  heardPlayers(tableId: string, playerIds: readonly string[], nowMs: number): void {
    const seen = this.seen.get(tableId);
    for (const playerId of playerIds) if (seen?.has(playerId)) seen.set(playerId, nowMs);
  }

  /** Gives each table's absentees. A newly expected player's grace starts now. */
  absentees(tables: ReadonlyMap<string, Expected>, nowMs: number): Map<string, string[]> {
    const knownUntilMs = this.knownUntil(nowMs);
    const before = this.seen;
    const absent = new Map<string, string[]>();
    this.seen = new Map();
    for (const [tableId, { playerIds, graceMs }] of tables) {
      const seen = new Map(playerIds.map((id) => [id, before.get(tableId)?.get(id) ?? nowMs]));
      this.seen.set(tableId, seen);
      const missed = playerIds.filter((id) => (seen.get(id) ?? nowMs) + graceMs < knownUntilMs);
      if (missed.length > 0 && nowMs >= this.excusedUntilMs) absent.set(tableId, missed);
    }
    return absent;
  }

  /**
   * The time up to which absences are known: the oldest of the gateways' last heartbeats, since a player may be on
   * any gateway.
   */
  private knownUntil(nowMs: number): number {
    const silent = [...this.gateways].filter(([, heardMs]) => heardMs < nowMs - GATEWAY_SILENCE_MS);
    for (const [instanceId] of silent) this.gateways.delete(instanceId);
    if (silent.length > 0 || this.gateways.size === 0) this.excusedUntilMs = nowMs + RECONNECT_MS;
    return Math.min(nowMs, ...this.gateways.values());
  }
}
