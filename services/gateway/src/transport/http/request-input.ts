import { API_PREFIX, type Problem, type Route } from '@cardroom/contracts/api';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { parsed, Refusal } from '../../base/refusal.js';
import { EDITED } from '../fields/edited.js';
import { type Present, withoutRepeats } from '../fields/sent-back.js';
import { type Fields, noSuchField, straysIn } from '../fields/strays.js';

const NO_FIELDS = z.object({});

/**
 * Reads the thing that a request edits through its GET route. It asks as the caller, so that a comparison with the
 * answer tells them nothing that they may not see.
 */
async function presentFor(
  route: Route,
  request: FastifyRequest,
  address: string,
): Promise<Present | undefined> {
  const edited = EDITED.get(route);
  const params = request.params as Record<string, string>;
  for (const { path } of edited?.shownBy ?? []) {
    const answer = await request.server.inject({
      url: API_PREFIX + path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? '')),
      headers: { authorization: request.headers.authorization ?? '' },
      remoteAddress: address,
    });
    if (answer.statusCode === 200) return { ...edited, view: answer.json<Fields>() };
    if (answer.statusCode === 403) continue;
    const { code, detail, field, retryAfterMs } = answer.json<Problem>();
    throw new Refusal(code, detail, { field, retryAfterMs });
  }
  return undefined;
}

/** A request's path, query and body, validated. No field is dropped in silence, even where the route takes none. */
export async function inputOf(
  route: Route,
  request: FastifyRequest,
  address: string,
): Promise<{ params: unknown; query: unknown; body: unknown }> {
  const params = route.params && parsed(route.params, request.params);
  const [stray] = straysIn(route.query ?? NO_FIELDS, { ...(request.query as Fields) });
  if (stray) throw noSuchField(stray);
  const query = route.query && parsed(route.query, request.query);

  const schema = route.body ?? NO_FIELDS;
  const isEmpty = request.body === undefined || (request.body === null && !route.body);
  const sent = isEmpty ? {} : request.body;
  const kept = await withoutRepeats(route, schema, sent, params ?? {}, () =>
    presentFor(route, request, address),
  );
  const body = parsed(schema, kept);
  return { params, query, body: route.body && body };
}
