import { poolPartOf } from '../club/prices.js';
import { itemAt, lengthOf } from '../state/long-list.js';
import type { Tournament } from '../state/tournament.js';

const PAID_PERCENT = 15;
const SMALL_FIELDS = [
  { entriesMax: 3, shares: [100] },
  { entriesMax: 6, shares: [65, 35] },
  { entriesMax: 20, shares: [50, 30, 20] },
];
/** Shares are scaled by this to whole numbers, so that prizes are worked out exactly. */
const FINENESS = 1_000_000;

type Terms = Pick<Tournament, 'settings' | 'entries' | 'players' | 'rebuys' | 'addOns'>;

export function prizePoolOf(terms: Terms): number {
  return Math.max(terms.settings.guarantee ?? 0, poolPartOf(terms.settings, terms));
}

/** What the house adds to reach the guarantee. */
export function overlayOf(terms: Terms): number {
  return prizePoolOf(terms) - poolPartOf(terms.settings, terms);
}

function statedShares(terms: Terms): readonly number[] | undefined {
  const { settings, entries } = terms;
  if (settings.payouts.length > 0) return settings.payouts;
  return prizePoolOf(terms) === 0 ? [] : SMALL_FIELDS.find(({ entriesMax }) => entries <= entriesMax)?.shares;
}

/** 0 when there is no pool and no payouts have been given. */
export function paidPlacesOf(terms: Terms): number {
  return Math.min(
    terms.players,
    statedShares(terms)?.length ?? Math.ceil((terms.entries * PAID_PERCENT) / 100),
  );
}

function split(chips: number, shares: readonly number[]): number[] {
  const weights = shares.map((share) => BigInt(Math.round(share * FINENESS)));
  const total = weights.reduce((sum, weight) => sum + weight, 0n);
  const parts = weights.map((weight) => Number((BigInt(chips) * weight) / total));
  const spare = parts.reduce((left, part) => left - part, chips);
  return parts.map((part, at) => (at === 0 ? part + spare : part));
}

const lastWorkedOut = new WeakMap<
  Terms['settings'],
  { entries: number; players: number; pool: number; prizes: number[] }
>();

/**
 * From first place down. They add up to the pool, and spare chips go to first. Shares for places that the field does
 * not have are spread over the rest. In a large field each place gets its buy-in back, and a share of 1/place.
 */
export function prizesOf(terms: Terms): readonly number[] {
  const { settings, entries, players } = terms;
  const pool = prizePoolOf(terms);
  const known = lastWorkedOut.get(settings);
  if (known?.entries === entries && known.players === players && known.pool === pool) return known.prizes;
  const paid = paidPlacesOf(terms);
  const stated = statedShares(terms)?.slice(0, paid);
  const least = stated ? 0 : settings.buyIn;
  const shares = stated ?? Array.from({ length: paid }, (_, at) => 100 / (at + 1));
  const prizes = split(pool - least * paid, shares).map((prize) => prize + least);
  lastWorkedOut.set(settings, { entries, players, pool, prizes });
  return prizes;
}

/** Players who finished together, and the highest of the places that they cover. */
export interface Finish {
  readonly place: number;
  readonly playerIds: readonly string[];
}

/**
 * The finishes, from the latest to go out down to the first. Places are not stored, since each late entry moves them
 * down.
 */
export function* finishesOf({ finishers, playersLeft, unplaced }: Tournament): Generator<Finish> {
  let place = unplaced.reduce((above, { busts }) => above + busts.length, playersLeft) + 1;
  for (let at = lengthOf(finishers) - 1; at >= 0; at--) {
    const playerIds = itemAt(finishers, at) ?? [];
    if (playerIds.length > 0) yield { place, playerIds };
    place += playerIds.length;
  }
}

/** Those who tie share their places' prizes equally. */
export function prizeFor(prizes: readonly number[], { place, playerIds }: Finish): number {
  const covered = prizes.slice(place - 1, place - 1 + playerIds.length);
  return Math.floor(covered.reduce((sum, prize) => sum + prize, 0) / playerIds.length);
}

/** The prize pool less the prizes of the players who are out. It includes any chips that a tie could not share. */
export function prizesLeftIn(tournament: Tournament): number {
  const prizes = prizesOf(tournament);
  let left = prizePoolOf(tournament);
  for (const finish of finishesOf(tournament)) {
    if (finish.place > prizes.length) break;
    left -= prizeFor(prizes, finish) * finish.playerIds.length;
  }
  return left;
}

/** A player's share of the deal, if they were in one. */
export function dealPrizeOf({ deal, winnerId }: Tournament, playerId: string): number | undefined {
  const share = deal?.shares.find((each) => each.playerId === playerId);
  return deal && share ? share.amount + (playerId === winnerId ? deal.forWinner : 0) : undefined;
}
