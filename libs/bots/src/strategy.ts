import type { ActionName, LegalAction, Prompt, Random, Turn } from '@cardroom/client';

export interface Decision {
  readonly action: ActionName;
  /** The total for the street, for a bet or raise. */
  readonly amount?: number;
  /** Those to discard, for a draw. With none, the player stands pat. */
  readonly cards?: readonly string[];
}

/** A way to play. It sees only what its player may see, and takes all its chance from `random`. */
export type Strategy = (turn: Turn, random: Random) => Decision;

/** Never bets, never folds and always stands pat, so that every hand is shown down. */
export const checkOrCall: Strategy = ({ prompt }) => ({
  action: offered(prompt, 'draw', 'check')?.action ?? 'call',
});

export function offered(prompt: Prompt, ...names: ActionName[]): LegalAction | undefined {
  return prompt.legal.find(({ action }) => names.includes(action));
}

/** The legal bet or raise that is nearest to an amount. */
export function wagerNear({ action, min = 0, max = min }: LegalAction, amount: number): Decision {
  return { action, amount: Math.max(min, Math.min(max, Math.round(amount))) };
}

export function chance(percent: number, random: Random): boolean {
  return random(100) < percent;
}
