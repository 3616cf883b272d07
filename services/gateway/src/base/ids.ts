import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

export { idFrom } from '@cardroom/service-kit';

export function newId(): string {
  return randomBytes(10).toString('hex');
}

/**
 * An HMAC of `text`, which proves that a gateway issued it. The purpose keeps one kind of stamp from serving as
 * another.
 */
export function stampOf(secret: string, purpose: string, text: string): string {
  return createHmac('sha256', secret).update(`${purpose}\n${text}`).digest('hex').slice(0, 32);
}

export function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}
