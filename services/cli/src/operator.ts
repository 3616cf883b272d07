import {
  type AnswerOf,
  API_PREFIX,
  type Role,
  type Route,
  type Routes,
  routes,
} from '@cardroom/contracts/api';
import { LaunchError, roomUrl, tokenSecret } from '@cardroom/launcher';
import { issueToken, operator } from '@cardroom/service-kit/tokens';

const CALL_TIMEOUT_MS = 300_000;
const SHOW_TIMEOUT_MS = 2000;

export class Refused extends LaunchError {
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(`${detail} (${code})`);
  }
}

/** Whoever can read the data folder may act in any role, so this needs no account and no running gateway. */
export function operatorToken(data: string, role: Role, lifeMs: number, name?: string): Promise<string> {
  return issueToken(tokenSecret(data, process.env), operator(role, name), Date.now() + lifeMs);
}

/** Uses a token once, so that a running room lists it with its API keys, where an admin can revoke it. */
export async function showToRoom(data: string, token: string): Promise<void> {
  try {
    const response = await fetch(`${roomUrl(data, process.env)}${API_PREFIX}${routes.room.path}`, {
      headers: { authorization: `Bearer ${token}` },
      signal: AbortSignal.timeout(SHOW_TIMEOUT_MS),
    });
    await response.body?.cancel();
  } catch {
    // A room that is not running lists the token at its first use instead.
  }
}

function requestFor(route: Route, input: object): { target: string; body?: string } {
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = route.path.replace(/:(\w+)/g, (_, field: string) => {
    const value = String(fields.get(field));
    fields.delete(field);
    // Anything else, such as "..", could name another route.
    if (!/^[\w-]+$/.test(value)) throw new LaunchError(`${JSON.stringify(value)} is not a valid ${field}.`);
    return value;
  });
  if (route.body) return { target: path, body: JSON.stringify(Object.fromEntries(fields)) };
  const query = new URLSearchParams(
    [...fields].map(([field, value]): [string, string] => [field, String(value)]),
  );
  return { target: `${path}?${query.toString()}` };
}

/** Calls the room's gateway as an admin. `input` has the route's path parameters, and its body or else its query. */
export async function callRoom<Name extends keyof Routes>(
  data: string,
  name: Name,
  input: object = {},
): Promise<AnswerOf<Name>> {
  const url = roomUrl(data, process.env);
  const { target, body } = requestFor(routes[name], input);
  const token = await operatorToken(data, 'admin', CALL_TIMEOUT_MS);
  const response = await fetch(`${url}${API_PREFIX}${target}`, {
    method: routes[name].method,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body,
    signal: AbortSignal.timeout(CALL_TIMEOUT_MS),
  }).catch(() => {
    throw new LaunchError(`The gateway at ${url} did not answer. See "cardroom status".`);
  });
  if (response.ok) return (await response.json()) as AnswerOf<Name>;
  const problem = (await response.json().catch(() => ({}))) as { code?: string; detail?: string };
  throw new Refused(problem.code ?? String(response.status), problem.detail ?? response.statusText);
}
