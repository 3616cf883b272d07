import { runService } from '@cardroom/service-kit';
import { walletService } from './wallet-service.js';

await runService(walletService);
