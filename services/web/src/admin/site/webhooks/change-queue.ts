import { change } from '../../../design/toasts.js';
import { refresh } from '../../../state/queries.js';

/** By then the sender has found a delivery, and a receiver that is well has answered. */
const SENT_MS = 2000;

/** For a change that sets deliveries going. Each look is in the admin log, so the page looks once more and does not poll. */
export async function changeQueue(request: Promise<unknown>, done: string): Promise<void> {
  await change(request, done);
  setTimeout(() => refresh(), SENT_MS);
}
