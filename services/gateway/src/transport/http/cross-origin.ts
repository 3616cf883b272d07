import { type Route, routes } from '@cardroom/contracts/api';
import fastifyCors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import type { ListedOrigins } from '../listed-origins.js';

/** A browser sends requests unasked for this long after a preflight, even if its site has been removed since. */
const PREFLIGHT_SECONDS = 5;

/** Lets pages on the listed sites call the API. No cookie is used, so credentials are not allowed. */
export async function allowListedOrigins(fastify: FastifyInstance, listed: ListedOrigins): Promise<void> {
  await fastify.register(fastifyCors, {
    origin: (origin, done) => done(null, origin !== undefined && [...listed.origins]),
    methods: [...new Set(Object.values<Route>(routes).map(({ method }) => method))],
    // With no `allowedHeaders`, a listed site may also send headers of its own, such as a tracer's.
    exposedHeaders: ['Content-Disposition', 'Idempotent-Replayed', 'Retry-After', 'WWW-Authenticate'],
    maxAge: PREFLIGHT_SECONDS,
    strictPreflight: false,
  });
}
