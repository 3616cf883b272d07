import { GATEWAY_SILENCE_MS } from '@cardroom/contracts';

/** What the gateways' heartbeats say of whether players can reach the platform. */
export class Heartbeats {
  private readonly heardAtMs = new Map<string, number>();
  private lastMs = 0;

  isReachable(nowMs: number): boolean {
    return nowMs - this.lastMs < GATEWAY_SILENCE_MS;
  }

  /** Says whether players have lost time: to the silence of every gateway, or of one whose players must move. */
  hear(instanceId: string, nowMs: number): boolean {
    const wasReachable = this.isReachable(nowMs);
    const silent = [...this.heardAtMs].filter(([, atMs]) => nowMs - atMs >= GATEWAY_SILENCE_MS);
    for (const [id] of silent) this.heardAtMs.delete(id);
    this.heardAtMs.set(instanceId, (this.lastMs = nowMs));
    return !wasReachable || silent.length > 0;
  }
}
