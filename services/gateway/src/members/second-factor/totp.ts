import type { Enrolment } from '@cardroom/contracts/api';
import { Secret, TOTP } from 'otpauth';

/** Authenticators all take RFC 6238's defaults: SHA-1, six digits and steps of 30 s. */
function totpOf(secret: Uint8Array, names?: { issuer: string; label: string }): TOTP {
  return new TOTP({ ...names, secret: Secret.fromHex(Buffer.from(secret).toString('hex')) });
}

export function enrolmentOf(secret: Uint8Array, roomName: string, playerName: string): Enrolment {
  // An authenticator splits the two names at a colon, even an escaped one.
  const totp = totpOf(secret, {
    issuer: roomName.replaceAll(':', ' '),
    label: playerName.replaceAll(':', ' '),
  });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** The step whose code was typed: the present one, or for a slow hand or clock the one before or after. */
export function stepOf(secret: Uint8Array, typed: string, nowMs: number): number | undefined {
  const token = typed.normalize('NFKC').replace(/[\s-]/g, '');
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = totpOf(secret);
  const drift = totp.validate({ token, timestamp: nowMs, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp: nowMs }) + drift;
}
