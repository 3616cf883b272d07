import { z } from 'zod';
import { Role } from './accounts.js';
import { NumberedPage, OfId, type Route } from './route.js';
import { Id, line, pageOf, Player, Timestamp } from './values.js';

export const KEYS_MAX = 500;

export const ApiKey = z
  .object({
    id: Id,
    kind: z.enum(['key', 'token']).describe('`token` is one that `cardroom token` printed'),
    name: z.string(),
    roles: z.array(Role),
    prefix: z.string().nullable().describe('How the key begins; null for a token'),
    player: Player.nullable().describe('The account of a key whose only role is `player`'),
    madeBy: Player.omit({ isBot: true }).nullable().describe('null for a token'),
    isPaused: z.boolean().describe('A paused key is refused. A restore from a backup pauses every key'),
    createdAt: Timestamp.describe('For a token, when the room first saw it'),
    usedAt: Timestamp.nullable().describe('To within about a minute; null if it has not been used'),
    expiresAt: Timestamp.nullable().describe('null for a key, which lasts until it is revoked'),
    revokedAt: Timestamp.nullable().describe('null unless it is revoked'),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.infer<typeof ApiKey>;

export const keyRoutes = {
  createKey: {
    method: 'POST',
    path: '/admin/keys',
    summary: 'Make an API key',
    description:
      'The `key` is a bearer token, on REST and on the socket, until it is revoked. The room keeps only its hash, ' +
      'and shows it again only to a repeat under the same `Idempotency-Key` within ten minutes. A key whose only ' +
      'role is `player` gets an account named "NAME (key)", which every such key of that name shares.',
    errors: ['TOO_MANY_KEYS', 'ID_REUSED', 'NAME_TAKEN', 'NAME_RESERVED', 'NAME_MISLEADING'],
    access: 'admin',
    body: z.object({
      name: line(50).describe('What it is for. The admin log and postings name it as "NAME (key)"'),
      roles: z
        .array(Role)
        .min(1, 'Give at least one role.')
        .max(Role.options.length)
        .describe('What it may do. `site` alone may ask for sessions and nothing else'),
    }),
    status: 201,
    answer: ApiKey.extend({ key: z.string().describe('The secret') }),
  },
  keys: {
    method: 'GET',
    path: '/admin/keys',
    summary: 'The API keys, newest first',
    description:
      'After them comes each token from `cardroom token` that the room has seen, until it expires.',
    errors: [],
    access: 'admin',
    query: NumberedPage.extend({
      revoked: z.stringbool().optional().describe('List the revoked ones instead. The default is false'),
    }),
    answer: pageOf(ApiKey),
  },
  changeKey: {
    method: 'PATCH',
    path: '/admin/keys/:id',
    summary: 'Pause or resume an API key',
    description:
      'Pausing closes its sockets, on every gateway. After a restore, resume only the keys that had not been revoked since the backup.',
    errors: ['KEY_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    body: ApiKey.pick({ isPaused: true }),
    answer: ApiKey,
  },
  revokeKey: {
    method: 'DELETE',
    path: '/admin/keys/:id',
    summary: 'Revoke an API key, or a token from the command line',
    description:
      'It stops working on every gateway, its sockets close, and the sessions that it asked for end. Revoking it again is no fault.',
    errors: ['KEY_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    query: z.object({
      keepSessions: z
        .stringbool()
        .optional()
        .describe(
          'Leave its users signed in, as when a key that has not leaked is replaced. The default is false',
        ),
    }),
    answer: ApiKey,
  },
} as const satisfies Record<string, Route>;
