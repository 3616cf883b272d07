import { runService } from '@cardroom/service-kit';
import { TableConfig } from './config.js';
import { TableModule } from './table-module.js';

export function run(): Promise<void> {
  return runService({ name: 'table', config: TableConfig, module: TableModule });
}
