import { z } from 'zod';
import type { Role } from './accounts.js';
import type { ErrorCode } from './error-codes.js';
import { Id, PageQuery } from './values.js';

/** What the reference says of a route or a socket message. */
export interface Documented {
  /** In Markdown: what it does, and any default that its schema cannot state. */
  readonly description: string;
  /** The codes of its own. Those that follow from access, input, rate limits or an outage are added for it. */
  readonly errors: readonly ErrorCode[];
}

/** One REST call. The gateway validates by it, and the OpenAPI document and the SDK are made from it. */
export interface Route extends Documented {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: string;
  readonly summary: string;
  /** `player` is anyone signed in. */
  readonly access: Role | 'anyone';
  /** A route for `anyone` that answers a member, or staff, otherwise than a stranger. */
  readonly readsToken?: true;
  /** Its work grows with the room's history, or with a sheet, so callers wait longer for it. */
  readonly isSlow?: true;
  /** The service that answers it. Unless a controller has more to do, the gateway checks it and passes it on. */
  readonly server?: 'table' | 'seating' | 'wallet' | 'casino';
  /** Its answer names the ledger's accounts, and the gateway adds each player's name beside theirs. */
  readonly namesAccounts?: true;
  /** The host of the private tournament in its path may call it without that role. */
  readonly isOpenToHost?: true;
  /** A call by anyone who has this role goes in the admin log. Routes for `admin` and `floor` need not say so. */
  readonly loggedFor?: Role;
  /** Fields of the path, query or body that stay out of the admin log: secrets, and whatever is large. */
  readonly unlogged?: readonly string[];
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** For a body that may be larger than most. */
  readonly bodyBytesMax?: number;
  /** Defaults to 200. */
  readonly status?: number;
  /** `download` is a text file. One that is slow counts against the caller's exports. */
  readonly answer: z.ZodType | 'download';
}

/** Names the server of every route in a group. */
export function servedBy<Server extends Route['server'], Group extends Record<string, Route>>(
  server: Server,
  group: Group,
): { readonly [Name in keyof Group]: Group[Name] & { readonly server: Server } } {
  const served = Object.entries(group).map(([name, route]) => [name, { ...route, server }]);
  return Object.fromEntries(served) as never;
}

export const Done = z.object({});
export const OfId = z.object({ id: Id });
export const OfHand = OfId.extend({ handNumber: z.coerce.number().int().min(1) });
export const Invited = z.object({
  invite: z.string().max(64).optional().describe('For a private table or tournament: the code from its link'),
});

/** For a list whose cursors are whole numbers. */
export const NumberedPage = PageQuery.extend({
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, "Give the previous page's nextCursor.")
    .optional()
    .describe("The previous page's nextCursor. Leave it out for the first page"),
});
