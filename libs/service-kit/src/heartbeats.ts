import { GATEWAY_SILENCE_MS, type GatewayHeartbeat, type Records } from '@cardroom/contracts';

/** What the gateways' heartbeats say of whether players can reach the platform, and whether the room may play. */
export class Heartbeats {
  private readonly heard = new Map<string, { readonly beat: GatewayHeartbeat; readonly atMs: number }>();
  private lastMs = 0;

  isReachable(nowMs: number): boolean {
    return nowMs - this.lastMs < GATEWAY_SILENCE_MS;
  }

  /**
   * The reason for maintenance, if any gateway reports one. Gateways learn of a change moments apart, and stopping play
   * is the safe side.
   */
  get maintenance(): string | undefined {
    return this.beats.find(({ maintenance }) => maintenance !== undefined)?.maintenance;
  }

  /**
   * The wallet's latest check of the ledger against the logs. Undefined until some gateway has heard from the wallet.
   */
  get records(): Records | undefined {
    const known = this.beats.flatMap(({ records }) => records ?? []);
    return known.find(({ halted }) => halted) ?? known.sort((a, b) => b.recoveries - a.recoveries)[0];
  }

  private get beats(): GatewayHeartbeat[] {
    return [...this.heard.values()].map(({ beat }) => beat);
  }

  /**
   * Records a heartbeat. Returns true if players may have lost time, because one gateway or all of them had fallen
   * silent.
   */
  hear(beat: GatewayHeartbeat, nowMs: number): boolean {
    const wasReachable = this.isReachable(nowMs);
    const silent = [...this.heard].filter(([, { atMs }]) => nowMs - atMs >= GATEWAY_SILENCE_MS);
    for (const [id] of silent) this.heard.delete(id);
    this.heard.set(beat.instanceId, { beat, atMs: (this.lastMs = nowMs) });
    return !wasReachable || silent.length > 0;
  }
}
