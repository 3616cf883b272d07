import { createHmac, randomBytes } from 'node:crypto';
import { Sealed } from '@cardroom/contracts';
import type { Keyring } from '@cardroom/event-log';

const SECRET_BYTES = 32;

function placeOf(webhookId: string): string {
  return `webhook/${webhookId}`;
}

export function newSealedSecret(keyring: Keyring, webhookId: string): Buffer {
  return Buffer.from(
    Sealed.encode(keyring.seal('hole', randomBytes(SECRET_BYTES), placeOf(webhookId))).finish(),
  );
}

/** Gives nothing once the key that sealed it has been taken from the room. */
export function openSecret(keyring: Keyring, webhookId: string, sealed: Uint8Array): Uint8Array | undefined {
  try {
    return keyring.open(Sealed.decode(sealed), placeOf(webhookId));
  } catch {
    return undefined;
  }
}

export function secretText(secret: Uint8Array): string {
  return `whsec_${Buffer.from(secret).toString('base64')}`;
}

/** The headers of Standard Webhooks, with a signature for each secret. */
export function signedHeaders(
  secrets: readonly Uint8Array[],
  { id, body, nowMs }: { id: string; body: string; nowMs: number },
): Record<string, string> {
  const seconds = Math.floor(nowMs / 1000);
  const signatures = secrets.map((secret) =>
    createHmac('sha256', secret).update(`${id}.${seconds}.${body}`).digest('base64'),
  );
  return {
    'webhook-id': id,
    'webhook-timestamp': String(seconds),
    'webhook-signature': signatures.map((signature) => `v1,${signature}`).join(' '),
  };
}
