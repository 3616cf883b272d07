import { hash, randomUUID } from 'node:crypto';
import { isSiteOnly, type Player, type Role } from '@cardroom/contracts/api';
import { errors, jwtVerify, SignJWT } from 'jose';

const ISSUER = 'cardroom';
const ALGORITHM = 'HS256';

/** Who a bearer token speaks for. */
export interface Bearer {
  readonly player: Player;
  readonly roles: readonly Role[];
}

/** The claims by which a token can be revoked before it expires. */
interface Revocable {
  /** Signing out ends every token that has it. */
  readonly sessionId: string;
  /** The account's epoch when the token was issued. Lifting a ban begins a new epoch. */
  readonly epoch: number;
}

export interface Verified extends Bearer, Revocable {
  readonly issuedAtMs: number;
  readonly expiresAtMs: number;
}

interface Claims {
  readonly sub: string;
  readonly iat?: number;
  readonly exp: number;
  readonly name: string;
  readonly bot: boolean;
  readonly roles: Role[];
  readonly sid?: string;
  readonly epoch?: number;
}

export function issueToken(
  secret: string,
  { player, roles }: Bearer,
  expiresAtMs: number,
  { sessionId, epoch }: Revocable = { sessionId: randomUUID(), epoch: 0 },
): Promise<string> {
  return new SignJWT({ name: player.name, bot: player.isBot, roles, sid: sessionId, epoch })
    .setProtectedHeader({ alg: ALGORITHM })
    .setIssuer(ISSUER)
    .setSubject(player.id)
    .setIssuedAt()
    .setExpirationTime(Math.floor(expiresAtMs / 1000))
    .sign(Buffer.from(secret));
}

/**
 * The bearer of a token made on the command line. It has no account, so its name is one that no player can take. Each
 * name, whatever its case, is a person of their own, with their own wallet and seats.
 */
export function operator(role: Role, name?: string): Bearer {
  const person =
    name === undefined ? '' : `-${hash('sha256', name.normalize('NFKC').toLowerCase()).slice(0, 20)}`;
  const player = { id: `operator-${role}${person}`, name: `${name ?? role} (operator)`, isBot: false };
  return { player, roles: [role] };
}

export function isOperator(playerId: string): boolean {
  return playerId.startsWith('operator-');
}

/** Stands for the session in an account's tokens from release 0.1.0, which name none. They all end together. */
export function unnamedSessionOf(accountId: string): string {
  return `account/${accountId}`;
}

export async function verifyToken(secret: string, token: string): Promise<Verified | 'expired' | 'invalid'> {
  // Base64url's last character has spare bits; without this, some altered tokens would still pass.
  const signature = token.slice(token.lastIndexOf('.') + 1);
  if (Buffer.from(signature, 'base64url').toString('base64url') !== signature) return 'invalid';
  try {
    const options = { issuer: ISSUER, algorithms: [ALGORITHM], requiredClaims: ['sub', 'exp'] };
    const {
      sub,
      iat = 0,
      exp,
      name,
      bot,
      roles,
      sid,
      epoch = 0,
    } = (await jwtVerify<Claims>(token, Buffer.from(secret), options)).payload;
    // Operators' tokens from release 0.1.0 share one id between people, so each token counts as its own session.
    const sessionId = sid ?? (isOperator(sub) ? hash('sha256', token) : unnamedSessionOf(sub));
    const player = { id: sub, name, isBot: bot };
    return { player, roles, sessionId, epoch, issuedAtMs: iat * 1000, expiresAtMs: exp * 1000 };
  } catch (error) {
    return error instanceof errors.JWTExpired ? 'expired' : 'invalid';
  }
}

/** Everyone signed in but a site's key is a player, and an admin has every role. */
export function hasRole({ roles }: Bearer, role: Role): boolean {
  if (role === 'player') return !isSiteOnly({ roles });
  return roles.includes(role) || roles.includes('admin');
}
