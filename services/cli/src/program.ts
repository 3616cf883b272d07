import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { addArchive } from './commands/archive.js';
import { addAudit } from './commands/audit.js';
import { addAdmin } from './commands/admin.js';
import { addBackup } from './commands/backup.js';
import { addBackupKeys } from './commands/backup-keys.js';
import { addMigrate } from './commands/migrate.js';
import { addOdds } from './commands/odds.js';
import { addRebuild } from './commands/rebuild.js';
import { addReconcile } from './commands/reconcile.js';
import { addReplay } from './commands/replay.js';
import { addRestore } from './commands/restore.js';
import { addRng } from './commands/rng.js';
import { addRoulette } from './commands/roulette.js';
import { addSecrets } from './commands/secrets.js';
import { addSettings } from './commands/settings.js';
import { addStart } from './commands/start.js';
import { addStatus } from './commands/status.js';
import { addStop } from './commands/stop.js';
import { addToken } from './commands/token.js';
import { addUpkeep } from './commands/upkeep.js';
import { addVerify } from './commands/verify.js';
import { addVerifyBackup } from './commands/verify-backup.js';
import { PACKAGE_ROOT } from './package-root.js';

// A command imports its libraries inside its action, so that none pays for another's.
const commands = [
  addStart,
  addStop,
  addStatus,
  addSettings,
  addToken,
  addReconcile,
  addRebuild,
  addAdmin,
  addArchive,
  addBackup,
  addRestore,
  addUpkeep,
  addVerifyBackup,
  addBackupKeys,
  addMigrate,
  addSecrets,
  addReplay,
  addOdds,
  addVerify,
  addAudit,
  addRng,
  addRoulette,
];

export function createProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as {
    version: string;
    description: string;
  };

  const program = new Command('cardroom').description(description).version(version);
  for (const add of commands) add(program);
  return program;
}
