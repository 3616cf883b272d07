import { API_PREFIX } from '@cardroom/contracts/api';
import { inNewTrace } from '@cardroom/event-log';
import { pacing } from '@cardroom/service-kit';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyServerOptions } from 'fastify';
import { timeRequest } from '../../base/metrics.js';
import { Refusal } from '../../base/refusal.js';
import { ListedOrigins } from '../listed-origins.js';
import { allowListedOrigins } from './cross-origin.js';
import { sendProblem } from './problem.js';
import { routeAt } from './route.js';
import { refuseUnreadable } from './unreadable.js';
import { serveWebClient } from './web-client.js';

export const BODY_BYTES_MAX = 64 * 1024;
export const REQUEST_MS = 30_000;
const REQUESTS_A_PASS = 8;

const CONTENT_POLICY =
  "default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'";

const SECURITY_HEADERS = {
  'x-content-type-options': 'nosniff',
  // An invitation is part of a page's address.
  'referrer-policy': 'no-referrer',
};

export function serverOptions(): FastifyServerOptions {
  return {
    bodyLimit: BODY_BYTES_MAX,
    requestTimeout: REQUEST_MS,
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (_error, _request, reply) =>
      sendProblem(reply, new Refusal('INVALID_INPUT', 'The URL is not well formed.')),
  };
}

export async function prepareServer(app: NestFastifyApplication): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  const listed = app.get(ListedOrigins);
  const parseJson = fastify.getDefaultJsonParser('error', 'error');
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else
      void parseJson(request, body as string, (error, value) =>
        done(error && new Refusal('INVALID_JSON', 'The body is not valid JSON.'), value),
      );
  });

  fastify.addHook('onRoute', (options) => {
    const route = routeAt(String(options.method), options.url);
    if (route?.bodyBytesMax !== undefined) options.bodyLimit = route.bodyBytesMax;
  });
  fastify.addHook('onRequest', pacing(REQUESTS_A_PASS));
  fastify.addHook('onRequest', (request, reply, done) => {
    const isApi = request.url.startsWith(API_PREFIX);
    const framers = isApi || listed.origins.length === 0 ? "'none'" : listed.origins.join(' ');
    void reply
      .headers(SECURITY_HEADERS)
      .header('content-security-policy', `${CONTENT_POLICY}; frame-ancestors ${framers}`);
    if (isApi) void reply.header('cache-control', 'no-store');
    done();
  });
  await allowListedOrigins(fastify, listed);
  fastify.addHook('preHandler', (request, reply, done) => {
    if (!request.url.startsWith(API_PREFIX)) done();
    else
      void inNewTrace(`${request.method} ${request.routeOptions.url ?? 'unknown'}`, async () => {
        const closed = new Promise((resolve) => reply.raw.once('close', resolve));
        done();
        await closed;
      });
  });
  fastify.addHook('onResponse', ({ url }, { elapsedTime, statusCode }, done) => {
    if (url.startsWith(API_PREFIX))
      timeRequest(performance.now() - elapsedTime, { status: `${Math.floor(statusCode / 100)}xx` });
    done();
  });
  await serveWebClient(fastify);
}
