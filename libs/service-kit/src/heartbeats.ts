import { GATEWAY_SILENCE_MS, type GatewayHeartbeat, type Records } from '@cardroom/contracts';

/** What the gateways' heartbeats say of whether players can reach the platform, and whether the room may play. */
export class Heartbeats {
  private readonly heard = new Map<string, { readonly beat: GatewayHeartbeat; readonly atMs: number }>();
  private lastMs = 0;

  isReachable(nowMs: number): boolean {
    return nowMs - this.lastMs < GATEWAY_SILENCE_MS;
  }

  /** Gateways learn of a change moments apart. Until they agree, the one that stops play is believed. */
  get maintenance(): string | undefined {
    return this.beats.find(({ maintenance }) => maintenance !== undefined)?.maintenance;
  }

  /** Nothing while no gateway has heard from the wallet. */
  get records(): Records | undefined {
    const known = this.beats.flatMap(({ records }) => records ?? []);
    return known.find(({ halted }) => halted) ?? known.sort((a, b) => b.recoveries - a.recoveries)[0];
  }

  private get beats(): GatewayHeartbeat[] {
    return [...this.heard.values()].map(({ beat }) => beat);
  }

  /** Says whether players have lost time: to the silence of every gateway, or of one whose players must move. */
  hear(beat: GatewayHeartbeat, nowMs: number): boolean {
    const wasReachable = this.isReachable(nowMs);
    const silent = [...this.heard].filter(([, { atMs }]) => nowMs - atMs >= GATEWAY_SILENCE_MS);
    for (const [id] of silent) this.heard.delete(id);
    this.heard.set(beat.instanceId, { beat, atMs: (this.lastMs = nowMs) });
    return !wasReachable || silent.length > 0;
  }
}
