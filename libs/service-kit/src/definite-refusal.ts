import type { Outcome, Refusal } from '@cardroom/contracts';
import { isTransient } from './bus.js';

/** Nothing for a yes. An answer that says "ask again" is thrown, so that a step or a duty is run again. */
export function definiteRefusalIn(answer: Outcome<unknown>): Refusal | undefined {
  if (answer.ok) return undefined;
  if (isTransient(answer.refusal.code)) throw new Error(answer.refusal.message);
  return answer.refusal;
}
