import { LEDGER_AGGREGATE, type TransferPosted, type WalletEvent } from '@cardroom/contracts/wallet';
import { type Log, subjectOf } from '@cardroom/event-log';
import { differencesFromCopy } from './compare.js';
import type { Findings } from './findings.js';
import type { Worksheet } from './worksheet.js';

const PAGE = 500;
/** How many messages are read ahead. They are few, because each may hold a thousand entries. */
const MESSAGES_AHEAD = 16;

/**
 * No game's log vouches for a deposit, a withdrawal, a reversal or free chips. Their second record is the copy that
 * the outbox made, so this compares them with the wallet's own log, up to and with the sequence `upto`.
 */
export async function comparePublished(
  log: Log<WalletEvent>,
  upto: number,
  worksheet: Worksheet,
  findings: Findings,
  signal: AbortSignal,
): Promise<void> {
  const page: TransferPosted[] = [];
  // The last transfer of each message. If the ledger has lost its tail, it has lost one of these.
  const ends: TransferPosted[] = [];
  const comparePage = async (): Promise<void> => {
    const copies = page.splice(0);
    const recorded = await worksheet.transfers(copies.map(({ transferId }) => transferId));
    for (const copy of copies)
      for (const difference of differencesFromCopy(copy, recorded.get(copy.transferId)))
        findings.add(difference);
    for (const position of await worksheet.positionsReused(ends.splice(0))) {
      const message = `Transfer ${position} was published, and the ledger now has another in its place.`;
      findings.add({ code: 'LEDGER_LOST_TAIL', account: '', amount: 0, position, message });
    }
  };

  const subject = subjectOf(log.name, LEDGER_AGGREGATE);
  for await (const stored of log
    .shardOf(LEDGER_AGGREGATE)
    .read(subject, worksheet.from.published, MESSAGES_AHEAD)) {
    if (stored.sequence > upto) break;
    signal.throwIfAborted();
    const copies = log.decode(stored).events.flatMap(({ event }) => event.event?.value ?? []);
    page.push(...copies.filter(({ cause }) => !cause));
    ends.push(...copies.slice(-1));
    if (page.length + ends.length >= PAGE) await comparePage();
  }
  await comparePage();
}
