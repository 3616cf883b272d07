import { IN_PLAIN_WORDS, type Outcome } from '@cardroom/contracts';
import { isTransient } from '@cardroom/service-kit';
import type { z } from 'zod';

const RETRY_AFTER_MS = 1000;

/** A "no" on its way to a client, as a problem document or an `error` message. */
export class Refusal extends Error {
  readonly field: string | undefined;
  readonly retryAfterMs: number | undefined;
  /** When the refusal ends, if the message states a time. */
  readonly until: number | undefined;

  constructor(
    readonly code: string,
    message: string,
    { field, retryAfterMs, until }: { field?: string; retryAfterMs?: number; until?: number } = {},
  ) {
    super(message);
    this.field = field;
    this.until = until;
    this.retryAfterMs = retryAfterMs ?? (isTransient(code) ? RETRY_AFTER_MS : undefined);
  }
}

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if (outcome.ok) return outcome.value;
  const { code, message, field, until } = outcome.refusal;
  throw new Refusal(code, message, { field, until });
}

/**
 * A `catch` handler that ignores a definite refusal and throws anything else. It suits a command that is then moot,
 * as when the seat or the entry has gone already.
 */
export function unlessDefinite(error: unknown): void {
  if (!(error instanceof Refusal) || isTransient(error.code)) throw error;
}

/** What a client is told of a fault that is not theirs. Every request is safe to repeat. */
export function unavailable(): Refusal {
  return new Refusal('UNAVAILABLE', 'That could not be done just now. Try again shortly.');
}

/** Validates input, or refuses it by the name of the first field at fault. */
export function parsed<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, IN_PLAIN_WORDS);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join('.') || undefined;
  throw new Refusal('INVALID_INPUT', `${field ?? 'The request'}: ${issue?.message ?? ''}`, {
    field,
  });
}
