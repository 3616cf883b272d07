import {
  type AnswerOf,
  downloadCall,
  type FilePart,
  type Route as RouteSpec,
  routeCall,
  type RouteRequest,
  routes,
  type Routes,
  type ServedDownload,
  type ServedRoute,
} from '@cardroom/contracts/api';
import { Bus } from '@cardroom/service-kit';
import { Controller, Injectable, type StreamableFile, type Type } from '@nestjs/common';
import { RateLimits } from '../../base/rate-limits.js';
import { valueOf } from '../../base/refusal.js';
import { download, Exports, type TextFile } from './downloads.js';
import { Ask, Route, takenRoutes } from './route.js';

/**
 * How long each service is retried. Seating and the casino may have to wait out a takeover. The table service's
 * routes read the hand histories, which wait by themselves.
 */
const RETRY_FOR_MS = { table: 0, wallet: 1000, seating: 8000, casino: 8000 };
/** A little less than the SDK waits for a slow route. */
const SLOW_ANSWER_MS = 4.5 * 60 * 1000;
/** A part of a file may wait in a queue. A failure after the first cuts the file short, so those are asked for longer. */
export const PART_PATIENCE = { timeoutMs: 20_000, retryForMs: 30_000 };

/** The part of a request that a service is sent. It leaves out what only the gateway may know, such as the token. */
function requestOf<Name extends keyof Routes>(asked: RouteRequest<Name>): RouteRequest<Name> {
  const { params, query, body, commandId } = asked;
  const { player, roles } = asked.bearer;
  return { params, query, body, commandId, bearer: { player, roles } };
}

/** Passes a checked request on to the service that its route names, and throws that service's refusal. */
@Injectable()
export class Forwarding {
  constructor(
    private readonly bus: Bus,
    private readonly limits: RateLimits,
    private readonly exports: Exports,
  ) {}

  async send<Name extends ServedRoute>(name: Name, asked: RouteRequest<Name>): Promise<AnswerOf<Name>> {
    const { server, isSlow }: RouteSpec & Required<Pick<RouteSpec, 'server'>> = routes[name];
    const patience = { retryForMs: RETRY_FOR_MS[server], timeoutMs: isSlow && SLOW_ANSWER_MS };
    return valueOf(await this.bus.call(routeCall(name), requestOf(asked), patience, asked.commandId));
  }

  async download(name: ServedDownload, asked: RouteRequest<ServedDownload>): Promise<StreamableFile> {
    if (!('isSlow' in routes[name])) return download(await this.file(name, asked));
    const playerId = asked.bearer.player.id;
    return this.exports.start(playerId, async () => {
      await this.limits.spend('export', playerId);
      return this.file(name, asked);
    });
  }

  private async file(name: ServedDownload, asked: RouteRequest<ServedDownload>): Promise<TextFile> {
    const partAt = async (part?: string): Promise<FilePart> => {
      const patience = part
        ? PART_PATIENCE
        : { ...PART_PATIENCE, retryForMs: RETRY_FOR_MS[routes[name].server] };
      return valueOf(await this.bus.call(downloadCall(name), { ...requestOf(asked), part }, patience));
    };
    let part = await partAt();
    async function* text(): AsyncIterable<string> {
      yield part.text;
      while (part.nextPart !== null) {
        part = await partAt(part.nextPart);
        yield part.text;
      }
    }
    return { fileName: part.fileName, mediaType: part.mediaType, text: text() };
  }
}

/** A controller for each route that names its server and has no other. Call it once the features are loaded. */
export function forwardingControllers(): Type[] {
  const plain = Object.entries<RouteSpec>(routes).filter(
    ([name, { server }]) => server && !takenRoutes.has(name),
  );
  return plain.map(([name]) => forwardingController(name as ServedRoute | ServedDownload));
}

function isDownload(name: ServedRoute | ServedDownload): name is ServedDownload {
  return routes[name].answer === 'download';
}

function forwardingController(name: ServedRoute | ServedDownload): Type {
  @Controller()
  class ForwardingController {
    constructor(private readonly forwarding: Forwarding) {}

    @Route(name)
    forward(@Ask() asked: never): Promise<unknown> {
      return isDownload(name) ? this.forwarding.download(name, asked) : this.forwarding.send(name, asked);
    }
  }
  return ForwardingController;
}
