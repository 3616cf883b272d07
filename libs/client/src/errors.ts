import { withOwnTime } from '@cardroom/contracts/zoned-time';

export type TimeWords = (atMs: number) => string;

interface Details {
  readonly until?: number | undefined;
  readonly field?: string | undefined;
  readonly status?: number | undefined;
  readonly retryAfterMs?: number | undefined;
  readonly cause?: unknown;
}

/**
 * Any failed call. `code` is the server's, or one of the SDK's own:
 *
 * - `UNREACHABLE`: the server did not answer.
 * - `SIGNED_OUT`: there is no session, or it could not be refreshed.
 * - `CANCELLED`: the client was closed, the player changed or the signal aborted. A call already sent may still act.
 * - `NO_PROMPT`: `act` or `draw` was called with no such decision open.
 * - `NO_GAME`: a HedgeEm bet or advance was asked for before a deal.
 * - `TOO_MANY_PENDING`: 256 commands are waiting for answers.
 * - `BAD_ANSWER`: the answer was not the API's, as when the URL is wrong.
 */
export class CardroomError extends Error {
  override readonly name = 'CardroomError';
  readonly code: string;
  /** The input at fault. */
  readonly field: string | undefined;
  /** The HTTP status, for a REST call. */
  readonly status: number | undefined;
  /** Set when the SDK stopped retrying without a definite answer: the call may have taken effect. */
  readonly retryAfterMs: number | undefined;
  /** The time that the message states, such as a break's end. */
  readonly until: number | undefined;

  constructor(code: string, message: string, details: Details = {}) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause });
    this.code = code;
    this.field = details.field;
    this.status = details.status;
    this.retryAfterMs = details.retryAfterMs;
    this.until = details.until;
  }
}

/** The error, with any time in its message formatted by `timeWords`. */
export function inOwnTime(error: unknown, timeWords: TimeWords | undefined): unknown {
  if (!timeWords || !(error instanceof CardroomError) || error.until === undefined) return error;
  return new CardroomError(error.code, withOwnTime(error, timeWords), error);
}

export function unreachable(cause?: unknown): CardroomError {
  return new CardroomError('UNREACHABLE', 'The server did not answer.', { retryAfterMs: 0, cause });
}

/** `refusal` is the room's reason for ending the session. */
export function signedOut(refusal?: CardroomError): CardroomError {
  return new CardroomError('SIGNED_OUT', refusal?.message ?? 'Sign in first.', { cause: refusal });
}

export function cancelled(): CardroomError {
  return new CardroomError('CANCELLED', 'The call was cancelled.');
}

export function unlessCancelled(error: unknown): void {
  if (!(error instanceof CardroomError && error.code === 'CANCELLED')) throw error;
}

/** Whether the call got no definite answer, so that it is worth sending again. */
export function isUnsettled(error: unknown): error is CardroomError & { retryAfterMs: number } {
  return error instanceof CardroomError && error.retryAfterMs !== undefined;
}

export function asCardroomError(error: unknown): CardroomError {
  if (error instanceof CardroomError) return error;
  return new CardroomError('BAD_ANSWER', "The server's answer could not be read.", { cause: error });
}
