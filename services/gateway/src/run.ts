import { runService } from '@cardroom/service-kit';
import { GatewayConfig } from './base/config.js';
import { GatewayModule } from './gateway-module.js';
import { prepareServer, serverOptions } from './transport/http/server.js';

export function run(): Promise<void> {
  return runService({
    name: 'gateway',
    config: GatewayConfig,
    module: GatewayModule,
    http: serverOptions,
    prepare: prepareServer,
  });
}
