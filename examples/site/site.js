/** @import { IncomingMessage } from 'node:http' */
/** @import { WebhookEvent } from 'cardroom/client' */
/** @import { Handler } from './http.js' */
/** @import { Settings } from './setup.js' */
import { readFileSync } from 'node:fs';
import { Webhook, WebhookVerificationError } from 'standardwebhooks';
import { json, refusal, router } from './http.js';
import { Leaderboard } from './leaderboard.js';
import { Users } from './users.js';

const ROOM_TIMEOUT_MS = 10_000;

/** @param {IncomingMessage} request */
function cookieOf({ headers }) {
  return /\bsite_user=(\w+)/.exec(headers.cookie ?? '')?.[1] ?? '';
}

/**
 * @param {string} name
 * @param {string} type
 * @returns {Handler}
 */
function file(name, type) {
  const body = readFileSync(new URL(`public/${name}`, import.meta.url), 'utf8');
  return () => ({ headers: { 'content-type': `${type}; charset=utf-8` }, body });
}

/** @param {Settings} settings */
export function siteFor({ roomUrl, siteUrl, key, webhookSecret, tableId }) {
  const users = new Users();
  const leaderboard = new Leaderboard();
  const webhook = new Webhook(webhookSecret);

  /** @type {(handler: Handler) => Handler} */
  const fromOwnPage = (handler) => (request, body) =>
    request.headers.origin === siteUrl
      ? handler(request, body)
      : refusal(403, `Open the site at ${siteUrl}.`);

  return router({
    'GET /': file('index.html', 'text/html'),
    'GET /page.js': file('page.js', 'text/javascript'),
    'GET /style.css': file('style.css', 'text/css'),
    'GET /table': () => json({ url: `${roomUrl}/table/${tableId}` }),
    'GET /me': (request) => json(users.signedInBy(cookieOf(request)) ?? null),
    'GET /leaderboard': () => json(leaderboard.top()),

    'POST /sign-in': fromOwnPage((_request, body) => {
      const form = new URLSearchParams(body);
      const [name, password] = [form.get('name')?.trim(), form.get('password')];
      if (!name || !password) return refusal(400, 'Give a name and a password.');
      const cookie = users.signIn(name, password);
      if (!cookie) return refusal(401, 'That name has another password.');
      return json({}, 200, { 'set-cookie': `site_user=${cookie}; HttpOnly; SameSite=Lax` });
    }),

    'POST /sign-out': fromOwnPage((request) => {
      users.signOut(cookieOf(request));
      return json({});
    }),

    // The key stays on this server. The page gets only its own user's session, or the room's reason for refusing one.
    'POST /room-session': fromOwnPage(async (request) => {
      const user = users.signedInBy(cookieOf(request));
      if (!user) return json(null);
      const response = await fetch(`${roomUrl}/api/v1/admin/sessions`, {
        method: 'POST',
        headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
        body: JSON.stringify({ externalId: user.id, name: user.name }),
        signal: AbortSignal.timeout(ROOM_TIMEOUT_MS),
      });
      return json(await response.json(), response.status);
    }),

    // The signature is of the body as it came, so nothing may parse it first.
    'POST /webhook': (request, body) => {
      const headers = /** @type {Record<string, string>} */ (request.headers);
      try {
        const event = /** @type {WebhookEvent} */ (webhook.verify(body, headers));
        if (event.type === 'hand.finished') leaderboard.add(String(headers['webhook-id']), event);
        return json({});
      } catch (error) {
        if (error instanceof WebhookVerificationError) return refusal(401, error.message);
        throw error;
      }
    },
  });
}
