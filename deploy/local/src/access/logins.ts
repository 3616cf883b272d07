import { createHmac } from 'node:crypto';
import type { NatsLogin, PostgresLogin } from './rights.js';

export function postgresRoleOf(login: PostgresLogin): string {
  return `cardroom_${login}`;
}

/** Where Compose and Kubernetes keep a login's password. */
export function passwordSetting(server: 'nats' | 'postgres', login: NatsLogin | PostgresLogin): string {
  return `${server}_PASSWORD_${login}`.toUpperCase();
}

/**
 * Derives a login's password from the one password that the launcher stores for each server, without revealing that
 * one.
 */
export function derivedPassword(root: string, login: string): string {
  // It starts with a letter, because in a URL the JavaScript NATS client would take leading digits for the port.
  return `p${createHmac('sha256', root).update(login).digest('hex')}`;
}

export function withLogin(url: string, username: string, password: string): string {
  return Object.assign(new URL(url), { username, password: encodeURIComponent(password) }).href;
}
