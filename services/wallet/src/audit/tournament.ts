import type { EntryPrice } from '@cardroom/contracts';
import { type Place, Purchase, SEATING_LOG, type TournamentEvent } from '@cardroom/contracts/seating';
import { type Cause, type Difference, transferIdOf } from '@cardroom/contracts/wallet';
import type { Committed } from '@cardroom/event-log';
import { poolAccount } from '../ledger/accounts.js';
import { type EntryKind, entryInstruction, type Instruction } from '../ledger/instructions.js';
import type { Audit, Audited, OpenItem } from './audit.js';
import { EMPTY_PURSE, overpayments, type Purse, underpayments, withPrice } from './purse.js';

/**
 * A tournament with more entries may be refunded over several commits, so the one that cancels it is not checked
 * for chips left over.
 */
const REFUNDED_AT_ONCE_MAX = 1000;

const KINDS: Partial<Record<Purchase, EntryKind>> = {
  [Purchase.REBUY]: 'rebuy',
  [Purchase.ADD_ON]: 'add_on',
};

interface AskedEntry extends EntryPrice {
  readonly cause: Cause;
  readonly kind: EntryKind;
  /** The bounty is paid on top of the buy-in. */
  readonly bounty: number;
}

/** A tournament's money, counted from its events alone and by none of its own rules. */
interface TournamentMoney {
  readonly purse: Purse;
  readonly asked: readonly AskedEntry[];
  readonly entries: number;
  /** It is online, and has been neither finished nor cancelled. */
  readonly isOn: boolean;
  /** The commit that names the winner pays the last prize and bounty. From then on the fees are the room's. */
  readonly isWon: boolean;
}

export const tournamentAudit: Audit<TournamentEvent, TournamentMoney> = {
  stateVersion: 2,
  initial: { purse: EMPTY_PURSE, asked: [], entries: 0, isOn: false, isWon: false },
  read,
  openItems,
  isOver: ({ purse: { pool, bounties, fees }, asked, isOn, isWon }) =>
    !isOn && pool === 0 && bounties === 0 && (isWon || fees === 0) && asked.length === 0,
};

function read(
  before: TournamentMoney,
  { aggregateId, events }: Committed<TournamentEvent>,
): Audited<TournamentMoney> {
  let { purse, entries, isOn, isWon } = before;
  let end: { readonly how: 'won' | 'cancelled'; readonly cause: Cause } | undefined;
  const asked = new Map(before.asked.map((entry) => [transferIdOf(entry.cause), entry]));
  const granted: Instruction[] = [];
  const differences: Difference[] = [];

  const answer = ({ version, index }: Place): AskedEntry => {
    const id = transferIdOf({ log: SEATING_LOG, aggregateId, version, index });
    const entry = asked.get(id);
    if (!entry) throw new Error(`It answers an entry at version ${version}, which is not open.`);
    asked.delete(id);
    return entry;
  };
  const grant = (request: Place | undefined): void => {
    if (!request) return;
    const entry = answer(request);
    purse = withPrice(purse, entry, 1);
    granted.push(instructionFor(entry));
  };

  for (const { event: logged, version, index } of events) {
    const { event } = logged;
    const cause = { log: SEATING_LOG, aggregateId, version, index };
    const had = purse;
    switch (event?.$case) {
      case 'created':
      case 'settingsChanged': {
        const settings = event.$case === 'created' ? event.value.settings : event.value;
        if (event.$case === 'created') isOn = settings?.isOnline ?? false;
        if (isOn) purse = { ...purse, guarantee: settings?.guarantee ?? 0 };
        break;
      }
      case 'entryRequested': {
        const { playerId, buyIn, fee, bounty = 0, purchase = Purchase.UNSPECIFIED } = event.value;
        const kind = KINDS[purchase] ?? 'entry';
        asked.set(transferIdOf(cause), { cause, kind, playerId, buyIn, fee, bounty });
        break;
      }
      case 'entryAccepted':
        entries++;
        grant(event.value.request);
        break;
      case 'chipsBought':
        grant(event.value.request);
        break;
      case 'entryRefused':
        if (event.value.request) answer(event.value.request);
        break;
      case 'entryRefunded':
        grant(event.value.request);
        purse = withPrice(purse, event.value, -1);
        break;
      case 'prizePaid':
        purse = {
          ...purse,
          pool: purse.pool - event.value.amount,
          prizes: purse.prizes + event.value.amount,
        };
        break;
      case 'bountyPaid':
        purse = { ...purse, bounties: purse.bounties - event.value.amount };
        break;
      case 'overlayPaid':
        purse = {
          ...purse,
          pool: purse.pool + event.value.amount,
          overlay: purse.overlay + event.value.amount,
        };
        break;
      case 'finished':
        [isOn, isWon, end] = [false, true, { how: 'won', cause }];
        break;
      case 'cancelled':
        isOn = false;
        if (!event.value.afterLoss && entries <= REFUNDED_AT_ONCE_MAX) end = { how: 'cancelled', cause };
        break;
      default:
    }
    if (purse !== had) differences.push(...overpayments(had, purse, cause));
  }
  if (end) differences.push(...underpayments(purse, end.how, end.cause));
  return { state: { purse, asked: [...asked.values()], entries, isOn, isWon }, granted, differences };
}

function instructionFor({ cause, kind, playerId, buyIn, bounty, fee }: AskedEntry): Instruction {
  return entryInstruction(cause, { playerId, buyIn: buyIn + bounty, fee }, kind);
}

function openItems({ purse, asked }: TournamentMoney, tournamentId: string): OpenItem[] {
  return [
    { type: 'balance', account: poolAccount(tournamentId), amount: purse.pool + purse.bounties },
    ...asked.map((entry) => ({ type: 'asked', instruction: instructionFor(entry) }) as const),
  ];
}
