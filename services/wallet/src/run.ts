import { runService } from '@cardroom/service-kit';
import { walletService } from './wallet-service.js';

export function run(): Promise<void> {
  return runService(walletService);
}
