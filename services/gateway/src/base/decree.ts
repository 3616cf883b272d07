import type { Bearer } from '@cardroom/service-kit/tokens';

/** Who banned an account or disabled a game, when and why. */
export interface Decree {
  readonly reason: string;
  readonly by: string;
  readonly at: number;
}

export function decreeIn({ bearer, body }: { bearer: Bearer; body: { reason: string } }): Decree {
  return { reason: body.reason, by: bearer.player.name, at: Date.now() };
}
