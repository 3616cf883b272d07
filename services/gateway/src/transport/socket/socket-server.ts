import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { gauge } from '@cardroom/event-log';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { LRUCache } from 'lru-cache';
import { WebSocketServer } from 'ws';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { countDropped, countFromZero } from '../../base/metrics.js';
import { Refusal } from '../../base/refusal.js';
import { Bearers } from '../bearers.js';
import { addressOf } from '../http/client-address.js';
import { rawProblemOf } from '../http/problem.js';
import { ListedOrigins } from '../listed-origins.js';
import { Connection } from './connection.js';
import { Dispatch } from './dispatch.js';
import { foreignOriginOf } from './foreign-origin.js';
import { PendingSockets } from './pending-sockets.js';
import { PlayerRateLimit } from './player-rate-limit.js';
import { ConnectedClients } from './connected-clients.js';
import { CloseCode, FRAME_BYTES_MAX, ApiSocket } from './api-socket.js';

export const SOCKETS_MAX = 20_000;
export const PING_MS = 30_000;
/** Pinging a full gateway's sockets at once would stall it for a second. */
const PINGS = { atOnce: 50, gapMs: 50 };

function originNotAllowed(): Refusal {
  return new Refusal(
    'ORIGIN_NOT_ALLOWED',
    "This site is not among the room's origins. An admin can list it. A program should send no Origin.",
  );
}

function refuseUpgrade(stream: Duplex, answer: string): void {
  stream.on('error', () => undefined).end(answer, () => stream.destroy());
}

/** Accepts WebSockets at `/ws`, and drops those whose other end has gone. */
@Injectable()
export class SocketServer implements OnModuleInit, OnModuleDestroy {
  private readonly server = new WebSocketServer({
    noServer: true,
    path: '/ws',
    maxPayload: FRAME_BYTES_MAX,
    WebSocket: ApiSocket,
  });
  private readonly pending = new PendingSockets();
  /** A player's limit outlasts their sockets, so that opening another does not reset it. */
  private readonly playerLimits = new LRUCache<string, PlayerRateLimit>({
    max: 2 * SOCKETS_MAX,
    memoMethod: () => new PlayerRateLimit(Date.now()),
  });
  private readonly silent = new WeakSet<ApiSocket>();
  /** Sockets are read first, since an answer may be waiting there after a stall of this process. */
  private readonly pings = setInterval(() => setImmediate(() => void this.ping()), PING_MS);
  private isCutOff = false;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly bearers: Bearers,
    private readonly dispatch: Dispatch,
    private readonly connected: ConnectedClients,
    private readonly bus: Bus,
    private readonly listed: ListedOrigins,
    @InjectConfig() private readonly config: GatewayConfig,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    const http = this.http.httpAdapter.getHttpServer() as Server;
    http.on('upgrade', (request, stream, head) => this.upgrade(request, stream, head));
    this.listed.onChange(() => this.closeUnlisted());
    gauge('sockets', 'Open WebSockets', () => [[this.server.clients.size]]);
    countFromZero();
  }

  onModuleDestroy(): void {
    clearInterval(this.pings);
    this.server.close();
    this.sendAllAway('RESTARTING');
  }

  /** While it is so, clients are sent to find another gateway. */
  setCutOff(isCutOff: boolean): void {
    if (isCutOff && !this.isCutOff) this.sendAllAway('UNAVAILABLE');
    this.isCutOff = isCutOff;
  }

  private sendAllAway(reason: string): void {
    for (const socket of this.server.clients) socket.close(CloseCode.restarting, reason);
  }

  private isUnlisted(foreignOrigin: string | undefined): boolean {
    return foreignOrigin !== undefined && !this.listed.origins.includes(foreignOrigin);
  }

  private closeUnlisted(): void {
    for (const socket of this.server.clients)
      if (this.isUnlisted(socket.foreignOrigin))
        socket.turnAway(null, originNotAllowed(), CloseCode.unlistedOrigin);
  }

  private upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { server, bearers, dispatch, connected, logger, pending, playerLimits } = this;
    const address = addressOf(request, this.config.proxyHops);
    const foreignOrigin = foreignOriginOf(request.headers, this.config.publicUrl);
    if (this.isUnlisted(foreignOrigin)) return refuseUpgrade(stream, rawProblemOf(originNotAllowed()));
    if (this.isCutOff || server.clients.size >= SOCKETS_MAX || pending.isFullFor(address))
      return refuseUpgrade(stream, 'HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\n\r\n');
    server.handleUpgrade(request, stream, head, (socket) => {
      socket.stream = stream;
      socket.foreignOrigin = foreignOrigin;
      socket.on('pong', () => this.silent.delete(socket));
      const services = { bearers, dispatch, connected, playerLimits, logger, repeats: this.bus.repeats };
      new Connection(socket, services, pending.enter(address, socket));
    });
  }

  private async ping(): Promise<void> {
    for (const [at, socket] of [...this.server.clients].entries()) {
      if ((at + 1) % PINGS.atOnce === 0) await sleep(PINGS.gapMs, undefined, { ref: false });
      if (socket.readyState === socket.CLOSED) continue;
      if (this.silent.has(socket)) {
        countDropped(1, { reason: 'silent' });
        socket.terminate();
      } else socket.ping();
      this.silent.add(socket);
    }
  }
}
