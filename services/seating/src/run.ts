import { runService } from '@cardroom/service-kit';
import { seatingService } from './seating-service.js';

export function run(): Promise<void> {
  return runService(seatingService);
}
