import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { AccessGuard } from './http/access-guard.js';
import { Exports } from './http/downloads.js';
import { Forwarding } from './http/forwarding.js';
import { ProblemFilter } from './http/problem-filter.js';
import { ReplayHeader } from './http/replay-header.js';
import { Dispatch } from './socket/dispatch.js';
import { ConnectedClients } from './socket/connected-clients.js';
import { SocketServer } from './socket/socket-server.js';
import { Attendance } from './topics/attendance.js';
import { Pictures } from './topics/pictures.js';
import { Topics } from './topics/topics.js';

/** Requests, sockets and topics. It knows of no account and no game. */
@Global()
@Module({
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
    { provide: APP_INTERCEPTOR, useClass: ReplayHeader },
    Attendance,
    Dispatch,
    Exports,
    Forwarding,
    Pictures,
    ConnectedClients,
    SocketServer,
    Topics,
  ],
  exports: [Attendance, Dispatch, Exports, Forwarding, Pictures, ConnectedClients, SocketServer, Topics],
})
export class TransportModule {}
