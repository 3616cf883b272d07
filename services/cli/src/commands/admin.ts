import type { Command } from 'commander';
import { AdminCommand } from '../admin/admin-command.js';
import { addFirstLinkCommand } from '../admin/first-link.js';
import { addHandCommands } from '../admin/hands.js';
import { addKeyCommands } from '../admin/keys.js';
import { addLogCommands, addParkedCommands } from '../admin/logs.js';
import { addLossCommands } from '../admin/loss.js';
import { addMaintenanceCommands } from '../admin/maintenance.js';
import { addOverviewCommand } from '../admin/overview.js';
import { addPlayerCommands } from '../admin/players.js';
import { addGameCommands, addTableCommands } from '../admin/tables.js';

export function addAdmin(program: Command): void {
  const admin = new AdminCommand('admin').description(
    'look after players, tables, games and the log; each use is logged',
  );
  addOverviewCommand(admin);
  addFirstLinkCommand(admin);
  addPlayerCommands(admin);
  addKeyCommands(admin);
  addTableCommands(admin);
  addHandCommands(admin);
  addGameCommands(admin);
  addMaintenanceCommands(admin);
  addLossCommands(admin);
  addParkedCommands(admin);
  addLogCommands(admin);
  program.addCommand(admin);
}
