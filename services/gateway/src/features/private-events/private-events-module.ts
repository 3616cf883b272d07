import { Global, Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { Hosts } from '../../transport/hosts.js';
import { AdmissionInterceptor } from './admission-interceptor.js';
import { InviteCodes } from './invite-codes.js';
import { PrivateEvents } from './private-events.js';

/** It is global because the transport, which lies under this floor, gets its `Hosts`. */
@Global()
@Module({
  providers: [
    InviteCodes,
    PrivateEvents,
    { provide: Hosts, useExisting: PrivateEvents },
    { provide: APP_INTERCEPTOR, useClass: AdmissionInterceptor },
  ],
  exports: [InviteCodes, PrivateEvents, Hosts],
})
export class PrivateEventsModule {}
