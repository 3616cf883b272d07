import { casinoLog } from '@cardroom/contracts/casino';
import { seatingLog } from '@cardroom/contracts/seating';
import { tableLog } from '@cardroom/contracts/table-service';
import { type EventStore, Log, type LogFormat } from '@cardroom/event-log';
import type { AuditedLog } from './audit/audit.js';
import { casinoAudit } from './audit/casino.js';
import { tableAudit } from './audit/table.js';
import { tournamentAudit } from './audit/tournament.js';
import { escrowAccount, poolAccount } from './ledger/accounts.js';

/**
 * The logs whose payments the wallet makes, and which it reconciles. A new log needs an `effectOf` in its format that
 * names every event, an `Audit`, and a line here. A new casino game needs none of them.
 */
const GAMES = [
  { format: tableLog, audit: tableAudit, accountPrefix: escrowAccount('') },
  { format: seatingLog, audit: tournamentAudit, accountPrefix: poolAccount('') },
  { format: casinoLog, audit: casinoAudit },
];

export function openGameLogs(store: Pick<EventStore, 'log'>): Promise<AuditedLog[]> {
  return Promise.all(
    GAMES.map(async ({ format, ...game }) => {
      return { ...game, log: new Log(format as LogFormat<unknown>, await store.log(format.name)) };
    }),
  );
}
