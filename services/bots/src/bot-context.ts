import { type CardroomClient, CardroomError } from '@cardroom/client';
import type { Logger } from 'pino';

/** What all of the room's own bots share. */
export interface BotContext {
  readonly url: string;
  readonly key: string;
  readonly log: Logger;
}

/** Signs a client in as the bot of that name, unless it is signed in already. */
export async function signIn(client: CardroomClient, name: string, { key }: BotContext): Promise<void> {
  if (!client.session.get()) client.useSession(await client.api.botLogin({ name, key }));
}

/** As much of an amount as the wallet can pay, after a top-up if it is short. */
export async function afford({ api }: CardroomClient, amount: number): Promise<number> {
  const wallet = await api.wallet();
  if (wallet.available >= amount) return amount;
  const { available } = await api.topUp().catch((error: unknown) => {
    if (isRefusal(error)) return wallet;
    throw error;
  });
  return Math.max(1, Math.min(amount, available));
}

/** Whether the server has said no to this very request, so that asking again is of no use. */
export function isRefusal(error: unknown): error is CardroomError {
  if (!(error instanceof CardroomError) || error.retryAfterMs !== undefined) return false;
  return (
    !['SIGNED_OUT', 'CANCELLED', 'BAD_ANSWER', 'INTERNAL', 'MAINTENANCE'].includes(error.code) &&
    (error.status ?? 0) < 500
  );
}

/** The fields of an error that are logged: its code and message, and nothing else that it may carry. */
export function logged(error: unknown): { code?: string; reason: string } {
  if (error instanceof CardroomError) return { code: error.code, reason: error.message };
  return { reason: String(error) };
}
