import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { API_PREFIX } from '@cardroom/contracts/api';
import { Controller, Get, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { asyncApiDocument, socketServers } from './asyncapi.js';
import { openApiDocument, restServers } from './openapi.js';
import { publicOrigin } from './public-origin.js';

/** The OpenAPI document is about a megabyte, and a tenth of that packed. The reference's page reads it on phones too. */
async function send(request: FastifyRequest, reply: FastifyReply, document: object): Promise<void> {
  const json = JSON.stringify(document);
  const isPacked = /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers['accept-encoding'] ?? '');
  if (isPacked) void reply.header('content-encoding', 'gzip');
  await reply.type('application/json').send(isPacked ? await promisify(gzip)(json) : json);
}

/** Anyone may read these: they hold nothing of the room but its address. */
@Controller(API_PREFIX)
export class DocumentsController {
  private openApi: object | undefined;
  private asyncApi: object | undefined;

  constructor(@InjectConfig() private readonly config: GatewayConfig) {}

  @Get('openapi.json')
  rest(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const servers = restServers(publicOrigin(request.raw, this.config));
    return send(request, reply, { ...(this.openApi ??= openApiDocument()), servers });
  }

  @Get('asyncapi.json')
  socket(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const servers = socketServers(publicOrigin(request.raw, this.config));
    return send(request, reply, { ...(this.asyncApi ??= asyncApiDocument()), servers });
  }

  /** The web client's second page, which shows the two documents. */
  @Get('docs')
  page(@Res() reply: FastifyReply): void {
    void reply.sendFile('reference.html');
  }
}
