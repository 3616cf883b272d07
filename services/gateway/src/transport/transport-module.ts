import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './http/access-guard.js';
import { ProblemFilter } from './http/problem-filter.js';
import { Dispatch } from './socket/dispatch.js';
import { Roster } from './socket/roster.js';
import { SocketServer } from './socket/socket-server.js';
import { Attendance } from './topics/attendance.js';

/** Requests, sockets and topics. It knows of no account and no game. */
@Global()
@Module({
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
    Attendance,
    Dispatch,
    Roster,
    SocketServer,
  ],
  exports: [Attendance, Dispatch, Roster, SocketServer],
})
export class TransportModule {}
