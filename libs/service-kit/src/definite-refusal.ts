import type { Outcome, Refusal } from '@cardroom/contracts';
import { isTransient } from './bus.js';

/**
 * An answer's refusal, or undefined if it succeeded. Throws on a transient refusal, so that the step or duty runs
 * again.
 */
export function definiteRefusalIn(answer: Outcome<unknown>): Refusal | undefined {
  if (answer.ok) return undefined;
  if (isTransient(answer.refusal.code)) throw new Error(answer.refusal.message);
  return answer.refusal;
}
