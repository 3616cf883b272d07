import type { EventPlace } from '@cardroom/contracts';
import { type CasinoEvent, stakeIdAt } from '@cardroom/contracts/casino';
import { type RefundCode, refundCodeOf } from './refunds.js';

interface Terms {
  readonly bet: string;
  readonly round: number;
  readonly amount: number;
}

interface ResolvedBet extends Terms {
  readonly fate: 'won' | 'lost' | RefundCode;
  readonly returned: number;
}

/** One player's stakes on one round, as the history stores them. */
export interface RoundRecord {
  readonly live: readonly (Terms & { readonly id: string; readonly isHeld: boolean })[];
  /** Those with the same terms and fate are added together, so that betting and undoing cannot grow it for ever. */
  readonly resolved: readonly ResolvedBet[];
}

export const NO_BETS: RoundRecord = { live: [], resolved: [] };

/** Whether the wallet has ever held a stake of it. */
export function hasBets({ live, resolved }: RoundRecord): boolean {
  return resolved.length > 0 || live.some(({ isHeld }) => isHeld);
}

/** The record after an event. An unknown stake is ignored, so that one parked commit does not park those after it. */
export function recordAfter(record: RoundRecord, { event }: CasinoEvent, place: EventPlace): RoundRecord {
  switch (event?.$case) {
    case 'stakeRequested': {
      const { bet, round, amount } = event.value;
      return {
        ...record,
        live: [...record.live, { id: stakeIdAt(place), bet, round, amount, isHeld: false }],
      };
    }
    case 'stakeHeld': {
      const id = event.value.stake?.id;
      return {
        ...record,
        live: record.live.map((each) => (each.id === id ? { ...each, isHeld: true } : each)),
      };
    }
    case 'stakeRefused':
      return without(record, event.value.stake?.id);
    case 'stakeSettled': {
      const { stake, returned } = event.value;
      return resolve(record, stake?.id, returned > 0 ? 'won' : 'lost', returned);
    }
    case 'stakeRefunded':
      return resolve(record, event.value.stake?.id, refundCodeOf(event.value.reason));
    case 'stakesWrittenOff':
      return record.live.reduce(
        (before, { id, isHeld }) => (isHeld ? resolve(before, id, 'records_lost') : without(before, id)),
        record,
      );
    default:
      return record;
  }
}

function without(record: RoundRecord, id: string | undefined): RoundRecord {
  return { ...record, live: record.live.filter((each) => each.id !== id) };
}

function resolve(
  record: RoundRecord,
  id: string | undefined,
  fate: ResolvedBet['fate'],
  returned = 0,
): RoundRecord {
  const stake = record.live.find((each) => each.id === id);
  if (!stake) return record;
  const { bet, round, amount } = stake;
  const alike = record.resolved.find(
    (each) => each.bet === bet && each.round === round && each.fate === fate,
  );
  const sums = { amount: amount + (alike?.amount ?? 0), returned: returned + (alike?.returned ?? 0) };
  const resolved = [...record.resolved.filter((each) => each !== alike), { bet, round, fate, ...sums }];
  return { ...without(record, id), resolved };
}
