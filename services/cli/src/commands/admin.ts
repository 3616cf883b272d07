import type { Command } from 'commander';
import { addFirstLinkCommand } from '../admin/first-link.js';
import { addLogCommands, addParkedCommands } from '../admin/logs.js';
import { addLossCommands } from '../admin/loss.js';
import { addMaintenanceCommands } from '../admin/maintenance.js';
import { addPlayerCommands } from '../admin/players.js';
import { addGameCommands, addTableCommands } from '../admin/tables.js';

export function addAdmin(program: Command): void {
  const admin = program
    .command('admin')
    .description('look after players, tables, games and the log; each use is logged');
  for (const add of [
    addFirstLinkCommand,
    addPlayerCommands,
    addTableCommands,
    addGameCommands,
    addMaintenanceCommands,
    addLossCommands,
    addParkedCommands,
    addLogCommands,
  ])
    add(admin);
}
