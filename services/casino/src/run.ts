import { runService } from '@cardroom/service-kit';
import { casinoService } from './casino-service.js';

export function run(): Promise<void> {
  return runService(casinoService);
}
