import { Global, Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { TournamentHosts } from '../../transport/tournament-hosts.js';
import { AdmissionInterceptor } from './admission-interceptor.js';
import { InviteCodes } from './invite-codes.js';
import { PrivateEvents } from './private-events.js';

/** This module is global so that the transport layer, which cannot import it, can inject its `TournamentHosts`. */
@Global()
@Module({
  providers: [
    InviteCodes,
    PrivateEvents,
    { provide: TournamentHosts, useExisting: PrivateEvents },
    { provide: APP_INTERCEPTOR, useClass: AdmissionInterceptor },
  ],
  exports: [InviteCodes, PrivateEvents, TournamentHosts],
})
export class PrivateEventsModule {}
