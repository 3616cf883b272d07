import { bytesOf, type Effect, Effects, type HoldPlace } from '@cardroom/contracts';
import { type Cause, transferIdOf } from '@cardroom/contracts/wallet';
import type { Committed } from '@cardroom/event-log';
import { HOUSE, playerAccount, RAKE } from '../ledger/accounts.js';
import { causedBy, entryInstruction, type Instruction, move } from '../ledger/instructions.js';
import type { GameLog } from './game-log.js';

/** What one commit has the wallet do. */
export interface Due {
  readonly payments: readonly Instruction[];
  /** Pairs of an account and its name in finance's reports. */
  readonly names: readonly [string, string][];
}

const NOTHING_DUE: Due = { payments: [], names: [] };

/** Throws unless it understands every byte of the commit's effects. */
export function dueIn(
  source: GameLog,
  { aggregateId, version, effects: bytes }: Pick<Committed<unknown>, 'aggregateId' | 'version' | 'effects'>,
): Due {
  if (!bytes) throw new Error('The commit does not state its effects.');
  if (bytes.length === 0) return NOTHING_DUE;
  const stated = Effects.decode(bytes);
  // The decoder drops what it does not know, at any depth, so such effects come out shorter when encoded again.
  if (bytesOf(Effects, stated).length !== bytes.length)
    throw new Error('The commit has an effect, or a field of one, that this version does not know.');

  const due = { payments: [] as Instruction[], names: [] as [string, string][] };
  for (const { index, round, terms } of stated.effects) {
    const cause = { log: source.log.name, aggregateId, version, index, round };
    if (!terms) throw new Error('The commit has an effect without terms.');
    if (terms.$case === 'accountName') due.names.push([accountOf(source, cause), terms.value]);
    else due.payments.push(paymentFor(source, terms, cause));
  }
  return due;
}

type PaymentTerms = Exclude<Effect['terms'], { $case: 'accountName' } | undefined>;

/** The ledger stores a digest of each payment, so none may change its form, down to the sequence of its legs. */
function paymentFor(source: GameLog, { $case, value }: PaymentTerms, cause: Cause): Instruction {
  const grounds = causedBy(cause);
  const payout = (kind: string, amount: number, to: string): Instruction => {
    return { type: 'transfer', kind, ...grounds, legs: move(amount, accountOf(source, cause), to) };
  };
  switch ($case) {
    case 'cashOut':
      return payout('cash_out', value.amount, playerAccount(value.playerId));
    case 'refund':
    case 'prize':
    case 'bounty':
      return payout($case, value.amount, playerAccount(value.playerId));
    case 'rake':
      return payout('rake', value, RAKE);
    case 'overlay':
      return {
        type: 'transfer',
        kind: 'overlay',
        ...grounds,
        legs: move(value, HOUSE, accountOf(source, cause)),
      };
    case 'entryRefund': {
      const legs = entryInstruction(cause, value).legs.map((leg) => ({ ...leg, amount: -leg.amount }));
      return { type: 'transfer', kind: 'entry_refund', ...grounds, legs };
    }
    case 'settlement':
      return { type: 'settle', ...grounds, holdId: holdIdAt(value.hold, cause), returned: value.returned };
    case 'void':
      return { type: 'void', ...grounds, holdId: holdIdAt(value, cause) };
  }
}

function accountOf({ accountPrefix }: GameLog, { log, aggregateId }: Cause): string {
  if (!accountPrefix)
    throw new Error(`The commit has an effect on an account, and the ${log} log keeps none.`);
  return accountPrefix + aggregateId;
}

export function holdIdAt(place: HoldPlace | undefined, { log, aggregateId }: Cause): string {
  if (!place) throw new Error('The commit resolves a hold, and names none.');
  return transferIdOf({ log, aggregateId, ...place });
}
