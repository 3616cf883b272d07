import { change } from '../../../design/toasts.js';
import { refresh } from '../../../state/queries.js';

/** Long enough for the sender to pick up a delivery, and for a healthy receiver to answer. */
const SENT_MS = 2000;

/**
 * For a change that sets deliveries going. Each look is in the admin log, so the page looks once more and does not
 * poll.
 */
export async function changeQueue(request: Promise<unknown>, done: string): Promise<void> {
  await change(request, done);
  setTimeout(() => refresh(), SENT_MS);
}
