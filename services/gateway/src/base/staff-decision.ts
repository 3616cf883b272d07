import type { Bearer } from '@cardroom/service-kit/tokens';

/** Who on the staff banned an account, disabled a game, muted a player or closed a report, when and why. */
export interface StaffDecision {
  readonly reason: string;
  readonly by: string;
  readonly at: number;
}

/** A decision whose reason may be shown to the players whom it concerns. */
export interface AnnouncedDecision extends StaffDecision {
  /** Release 0.1.0 asked for a reason as a note for the admins, so players are not told the reasons that it stored. */
  readonly isReasonShown?: true;
}

export function decisionIn({ bearer, body }: { bearer: Bearer; body: { reason: string } }): StaffDecision {
  return { reason: body.reason, by: bearer.player.name, at: Date.now() };
}
