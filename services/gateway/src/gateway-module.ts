import { Module } from '@nestjs/common';
import { BaseModule } from './base/base-module.js';
import { FeaturesModule } from './features/features-module.js';
import { MembersModule } from './members/members-module.js';
import { TransportModule } from './transport/transport-module.js';

/** The layers, from the bottom. Each imports only from those under it, which the linter checks. */
@Module({ imports: [BaseModule, TransportModule, MembersModule, FeaturesModule] })
export class GatewayModule {}
