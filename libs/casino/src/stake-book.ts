import type { EventPlace } from '@cardroom/contracts';
import type { PendingPayment } from '@cardroom/contracts/api';
import { type CasinoEvent, stakeIdAt, type StakeRef, type StakeRequested } from '@cardroom/contracts/casino';
import { entriesOf, type PlayerMap, valueFor, withValue } from './player-map.js';

/** What the wallet has been told to do with a stake, by the event at `place`. */
export interface Owed {
  readonly kind: PendingPayment['kind'];
  readonly amount: number;
  readonly place: EventPlace;
}

export interface Stake extends StakeRef {
  readonly bet: string;
  readonly commandId: string;
  readonly status: 'waiting' | 'placed' | 'owed';
  readonly owed?: Owed;
}

/** The stakes that one commit asked for, until the wallet has answered. */
export interface HoldRequest {
  readonly version: number;
  readonly playerId: string;
  readonly commandId: string;
  readonly stakes: readonly (StakeRequested & { readonly id: string })[];
}

/** Every stake from its request until the ledger has its payment. */
export interface StakeBook {
  readonly byPlayer: PlayerMap<readonly Stake[]>;
  readonly requests: readonly HoldRequest[];
  /** How many are waiting or placed, and how many owed. */
  readonly live: number;
  readonly owed: number;
  /** The version of the last commit that settled or refunded a stake. */
  readonly owedAt: number;
}

export const NO_STAKES: StakeBook = { byPlayer: {}, requests: [], live: 0, owed: 0, owedAt: 0 };

/** Oldest first. */
export function stakesOf(book: StakeBook, playerId: string): readonly Stake[] {
  return valueFor(book.byPlayer, playerId) ?? [];
}

export function everyStake(book: StakeBook): Stake[] {
  return entriesOf(book.byPlayer).flatMap(([, stakes]) => stakes);
}

export function isLive(stake: Stake): stake is Stake & { status: 'waiting' | 'placed' } {
  return stake.status !== 'owed';
}

/** The stake that an event names. Throws if the log has gone wrong. */
export function stakeIn(book: StakeBook, ref: StakeRef | undefined, status: Stake['status']): Stake {
  const stake = ref && stakesOf(book, ref.playerId).find(({ id }) => id === ref.id);
  if (stake?.status === status && stake.amount === ref?.amount) return stake;
  throw new Error(
    `Stake ${ref?.id ?? ''} should be ${status}, and is ${stake?.status ?? 'not in the book'}.`,
  );
}

/** Whether the ledger is still to be seen to have this stake's settlement or refund. */
export function isOwed(book: StakeBook, playerId: string, stakeId: string): boolean {
  return stakesOf(book, playerId).some(({ id, owed }) => id === stakeId && owed);
}

export function pendingFor(book: StakeBook, playerId: string): PendingPayment[] {
  return stakesOf(book, playerId).flatMap(({ id, owed }) =>
    owed?.amount ? { stakeId: id, kind: owed.kind, amount: owed.amount } : [],
  );
}

/** Throws for a stake that is answered, resolved or paid out of turn, so that no such event is ever logged. */
export function bookAfter(book: StakeBook, { event }: CasinoEvent, place: EventPlace): StakeBook {
  switch (event?.$case) {
    case 'stakeRequested':
      return request(book, event.value, place);
    case 'stakeHeld': {
      const stake = stakeIn(book, event.value.stake, 'waiting');
      return replace(answered(book, stake), stake, { ...stake, status: 'placed' });
    }
    case 'stakeRefused': {
      const stake = stakeIn(book, event.value.stake, 'waiting');
      return replace({ ...answered(book, stake), live: book.live - 1 }, stake, undefined);
    }
    case 'stakeSettled':
      return owe(book, event.value.stake, { kind: 'return', amount: event.value.returned, place });
    case 'stakeRefunded':
      return owe(book, event.value.stake, { kind: 'refund', amount: event.value.stake?.amount ?? 0, place });
    case 'stakesWrittenOff':
      return NO_STAKES;
    case 'stakesPaid':
      return event.value.stakes.reduce(
        (before, ref) =>
          replace({ ...before, owed: before.owed - 1 }, stakeIn(before, ref, 'owed'), undefined),
        book,
      );
    default:
      return book;
  }
}

function request(book: StakeBook, requested: StakeRequested, place: EventPlace): StakeBook {
  const { playerId, amount, round, bet, commandId } = requested;
  const id = stakeIdAt(place);
  const stake: Stake = { id, playerId, amount, round, bet, commandId, status: 'waiting' };
  const last = book.requests.at(-1);
  const earlier = last?.version === place.version ? last.stakes : undefined;
  const stakes = [...(earlier ?? []), { ...requested, id }];
  return {
    ...book,
    byPlayer: withValue(book.byPlayer, playerId, [...stakesOf(book, playerId), stake]),
    requests: [
      ...(earlier ? book.requests.slice(0, -1) : book.requests),
      { version: place.version, playerId, commandId, stakes },
    ],
    live: book.live + 1,
  };
}

/** A request's stakes are answered in one commit, so the first of them ends it. */
function answered(book: StakeBook, { commandId }: Stake): StakeBook {
  return { ...book, requests: book.requests.filter((each) => each.commandId !== commandId) };
}

function owe(book: StakeBook, ref: StakeRef | undefined, owed: Owed): StakeBook {
  const stake = stakeIn(book, ref, 'placed');
  const counted = { ...book, live: book.live - 1, owed: book.owed + 1, owedAt: owed.place.version };
  return replace(counted, stake, { ...stake, status: 'owed', owed });
}

function replace(book: StakeBook, before: Stake, after: Stake | undefined): StakeBook {
  const { playerId } = before;
  const stakes = stakesOf(book, playerId).flatMap((stake) => (stake === before ? (after ?? []) : stake));
  return { ...book, byPlayer: withValue(book.byPlayer, playerId, stakes.length > 0 ? stakes : undefined) };
}
