import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const ROOT = fileURLToPath(new URL('../../../../web/dist', import.meta.url));

export async function serveWebClient(fastify: FastifyInstance): Promise<void> {
  await fastify.register(fastifyStatic, {
    root: ROOT,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
    // Assets have their content's hash in their names.
    setHeaders: (reply, path) =>
      void reply.header(
        'cache-control',
        path.includes(`${sep}assets${sep}`) ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
}

/** The web client routes its own addresses, so each of them gets its one page. */
export function isPage({ method, url }: FastifyRequest): boolean {
  return (
    method === 'GET' && !/^\/(api|assets|health|ws)([/?]|$)/.test(url) && existsSync(join(ROOT, 'index.html'))
  );
}

export function sendPage(reply: FastifyReply): void {
  void reply.status(200).sendFile('index.html');
}
