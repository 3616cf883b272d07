import type { ErrorEntries } from './error-entry.js';

/** An operator's work on the logs, their projections and backups. */
export const upkeepErrors = {
  AGGREGATE_NOT_FOUND: [404, 'The log has nothing under that id.'],
  PARKED_NOT_FOUND: [404, 'No such commit is parked.'],
  CANNOT_RETRY: [409, 'That projection cannot take a commit again. Dismiss it instead.'],
  STILL_FAILING: [409, 'The commit failed again, and stays parked. The message has the reason.'],
  STILL_REBUILDING: [409, 'The rebuild has not ended yet, and will finish by itself.'],
  BACKUPS_OFF: [409, 'The room takes no backups on a schedule, so it cannot be asked for one.'],
  LOSS_NOT_FOUND: [404, 'The ledger and the logs show no loss.'],
  STALE_LOSS: [409, 'The records have changed since that `id` was given. Read the loss again.'],
  CANNOT_ACCEPT: [409, 'The loss cannot be accepted as it stands. The message says what to do.'],
} as const satisfies ErrorEntries;
