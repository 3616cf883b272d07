/** @import { IncomingMessage, RequestListener } from 'node:http' */
/** @typedef {{ status?: number, headers?: Record<string, string>, body: string }} Answer */
/** @typedef {(request: IncomingMessage, body: string) => Answer | Promise<Answer>} Handler */

const BODY_BYTES_MAX = 256 * 1024;

/**
 * @param {unknown} value
 * @returns {Answer}
 */
export function json(value, status = 200, headers = {}) {
  return { status, headers: { 'content-type': 'application/json', ...headers }, body: JSON.stringify(value) };
}

/**
 * @param {number} status
 * @param {string} detail
 */
export function refusal(status, detail) {
  return json({ detail }, status);
}

/**
 * @param {Record<string, Handler>} routes
 * @param {IncomingMessage} request
 */
async function answer(routes, request) {
  const handler = routes[`${request.method} ${request.url?.split('?')[0]}`];
  if (!handler) return refusal(404, 'There is no such page.');
  let body = Buffer.alloc(0);
  for await (const chunk of request) {
    body = Buffer.concat([body, chunk]);
    if (body.length > BODY_BYTES_MAX) return refusal(413, 'The request is too large.');
  }
  return handler(request, body.toString());
}

/**
 * @param {Record<string, Handler>} routes By method and path, such as `GET /`.
 * @returns {RequestListener}
 */
export function router(routes) {
  return async (request, response) => {
    const { status, headers, body } = await answer(routes, request).catch((error) => {
      console.error(error);
      return refusal(500, 'Something went wrong. Try again.');
    });
    response.writeHead(status ?? 200, { 'cache-control': 'no-store', ...headers }).end(body);
  };
}
