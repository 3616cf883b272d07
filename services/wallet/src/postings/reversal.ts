import { refuse, type Refused } from '@cardroom/contracts';
import type { LedgerEntry } from '@cardroom/contracts/api';
import type { Difference } from '@cardroom/contracts/wallet';

const UNCALLED_FOR = ['TRANSFER_WITHOUT_CAUSE', 'DOUBLED_TRANSFER'];

/**
 * A game's transfer is reversible only if reconciliation found it uncalled for: undoing any other would unbalance
 * the books.
 */
export function whyNotReversible(
  { position, kind, cause }: LedgerEntry,
  lastFound: readonly Difference[],
): Refused | undefined {
  if (kind === 'reversal')
    return refuse('NOT_REVERSIBLE', 'A reversal is final. Post a new deposit or withdrawal instead.');
  if (kind === 'settlement' || kind === 'void')
    return refuse('NOT_REVERSIBLE', 'A stake is resolved only once. Post a deposit or withdrawal instead.');
  if (!cause || lastFound.some((found) => found.position === position && UNCALLED_FOR.includes(found.code)))
    return undefined;
  return refuse(
    'NOT_REVERSIBLE',
    `A game's transfer can be reversed only when the last reconciliation names it as doubled or without a cause.`,
  );
}
