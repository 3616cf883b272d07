import type { Standing, TournamentEntry } from '@cardroom/contracts/api';
import { Purchase } from '@cardroom/contracts/seating';
import { bountyPriceOf, lastBountyOf } from '../club/bounties.js';
import { paidBy, refundOf } from '../club/prices.js';
import { whyNotBuy } from '../club/purchases.js';
import { accountOf, whyNotReEnter } from '../field/entries.js';
import { dealPrizeOf, type Finish, finishesOf, prizeFor, prizesLeftIn, prizesOf } from '../field/prizes.js';
import { tableIdOf } from '../ids.js';
import { chipsOnTheWayTo } from '../online/buying.js';
import { type Entrant, entrantIn, entrantsWhere, type Field, NOWHERE } from '../state/field.js';
import { tableIn } from '../state/floor.js';
import { endedInDeal, isOver, outOfChipsOf, type Tournament } from '../state/tournament.js';
import { chipsOf, type Counts, sittingAt } from './counts.js';

const NAMES = new Intl.Collator('en', { numeric: true });
const sortedByName = new WeakMap<Field, Entrant[]>();

/** Without those who have withdrawn. */
export function entrantsByName({ field }: Tournament): readonly Entrant[] {
  const sorted =
    sortedByName.get(field) ??
    entrantsWhere(field, ({ status }) => status !== 'withdrawn').sort((a, b) =>
      NAMES.compare(a.name, b.name),
    );
  sortedByName.set(field, sorted);
  return sorted;
}

/** By chips, then those who are out from the highest place down. */
export function entrantsByRank(tournament: Tournament, counts: Counts): Entrant[] {
  return entrantsByName(tournament)
    .map((entrant) => ({
      entrant,
      chips: entrant.status === 'in' ? chipsOf(tournament, entrant, counts) : -1,
      finish: entrant.finish ?? Number.MAX_SAFE_INTEGER,
    }))
    .sort((a, b) => b.chips - a.chips || b.finish - a.finish)
    .map(({ entrant }) => entrant);
}

/** Matches part of a name, whatever its case or accents. */
export function nameTest(search: string): (entrant: Entrant) => boolean {
  const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const wanted = plain(search);
  return ({ name }) => plain(name).includes(wanted);
}

export function statusOf(tournament: Tournament, entrant: Entrant): Standing['status'] {
  const { winnerId, status } = tournament;
  if (entrant.status === 'out' || entrant.id === winnerId) return 'finished';
  if (entrant.status === 'withdrawn' || status === 'cancelled') return 'withdrawn';
  if (entrant.table === NOWHERE) return 'unseated';
  if (outOfChipsOf(tournament, entrant.id)) return 'rebuying';
  return sittingAt(entrant) ? 'seated' : 'moving';
}

/** Walks down the places only as far as the last of these players. */
function finishesFor(tournament: Tournament, entrants: readonly Entrant[]): Map<string, Finish> {
  const wanted = new Set(entrants.filter(({ finish }) => finish !== null).map(({ id }) => id));
  const found = new Map<string, Finish>();
  for (const finish of finishesOf(tournament)) {
    if (found.size === wanted.size) break;
    for (const id of finish.playerIds) if (wanted.has(id)) found.set(id, finish);
  }
  return found;
}

function resultOf(
  tournament: Tournament,
  id: string,
  finish?: Finish,
): Pick<Standing, 'place' | 'isTied' | 'prize'> {
  if (tournament.status === 'cancelled') return { place: null, isTied: false, prize: 0 };
  const share = dealPrizeOf(tournament, id);
  if (id === tournament.winnerId)
    return { place: 1, isTied: false, prize: share ?? prizesLeftIn(tournament) };
  if (!finish) return { place: null, isTied: false, prize: share ?? 0 };
  return {
    place: finish.place,
    isTied: finish.playerIds.length > 1,
    prize: share ?? prizeFor(prizesOf(tournament), finish),
  };
}

type Purchases =
  | 'rebuys'
  | 'hasAddOn'
  | 'mayRebuy'
  | 'mayAddOn'
  | 'rebuyOfferEndsAt'
  | 'chipsOnTheWay'
  | 'paid'
  | 'refunded';

function purchasesOf(tournament: Tournament, entrant: Entrant, chips: number): Pick<Standing, Purchases> {
  const { settings, status } = tournament;
  const chipsOnTheWay = isOver(tournament) ? 0 : chipsOnTheWayTo(tournament, entrant);
  return {
    rebuys: entrant.rebuys,
    hasAddOn: entrant.hasAddOn,
    mayRebuy:
      settings.rebuy !== undefined &&
      chipsOnTheWay === 0 &&
      !whyNotBuy(tournament, entrant, Purchase.REBUY, chips),
    mayAddOn: settings.addOn !== undefined && !whyNotBuy(tournament, entrant, Purchase.ADD_ON, chips),
    rebuyOfferEndsAt: outOfChipsOf(tournament, entrant.id)?.offerEndsMs ?? null,
    chipsOnTheWay,
    paid: status === 'cancelled' ? unrefunded(tournament, entrant) : paidBy(settings, entrant),
    refunded: refundedTo(tournament, entrant),
  };
}

/** After a loss of data the tournament pays no refunds itself. */
function refundedTo({ settings, cancelReason }: Tournament, entrant: Entrant): number {
  if (!settings.isOnline || cancelReason === null || cancelReason === 'data_loss' || entrant.entries === 0)
    return 0;
  const { buyIn, fee, bounty = 0 } = refundOf(settings, entrant);
  return buyIn + fee + bounty;
}

/** A cancelled online tournament cannot give back a bounty that someone has won. */
function unrefunded({ settings }: Tournament, { entries, status }: Entrant): number {
  const lost = status === 'in' ? entries - 1 : entries;
  return settings.isOnline ? lost * bountyPriceOf(settings) : 0;
}

function bountiesOf(
  tournament: Tournament,
  entrant: Entrant,
): Pick<Standing, 'bounty' | 'bountiesWon' | 'knockouts' | 'knockedOutBy'> {
  const { settings, field, status } = tournament;
  const { bounty, bountiesWon, knockouts } = entrant;
  const isKnockedOut = entrant.status === 'out' && !endedInDeal(tournament, entrant.id);
  // What a player has added to their own bounty is paid with a refund.
  const gained = entrant.status === 'in' ? bounty - bountyPriceOf(settings) : 0;
  const wonIfCancelled = settings.isOnline ? bountiesWon + gained : 0;
  return {
    bounty: isOver(tournament) ? 0 : bounty,
    bountiesWon: status === 'cancelled' ? wonIfCancelled : bountiesWon + lastBountyOf(tournament, entrant),
    knockouts,
    knockedOutBy: isKnockedOut
      ? entrant.knockedOutBy.map((id) => ({ id, name: entrantIn(field, id).name }))
      : [],
  };
}

/** Gives the standing of any of these entrants. */
export function standingsAmong(
  tournament: Tournament,
  entrants: readonly Entrant[],
  counts: Counts,
): (entrant: Entrant) => Standing {
  const finishes = finishesFor(tournament, entrants);
  return (entrant) => {
    const { id, name, isBot, entries, isLocked } = entrant;
    const status = statusOf(tournament, entrant);
    const spot = status === 'rebuying' ? entrant : status === 'seated' ? sittingAt(entrant) : null;
    const chipCount = chipsOf(tournament, entrant, counts);
    return {
      id,
      name,
      isBot,
      accountId: accountOf(tournament, entrant),
      status,
      tableId: spot && tableIdOf(tournament.id, spot.table),
      tableName: spot && tableIn(tournament.floor, spot.table).name,
      seat: spot && spot.seat,
      chipCount,
      entries,
      isLocked,
      ...resultOf(tournament, id, finishes.get(id)),
      mayReEnter: !whyNotReEnter(tournament, entrant),
      ...purchasesOf(tournament, entrant, chipCount),
      ...bountiesOf(tournament, entrant),
    };
  };
}

export function entryOf(
  { id, settings, status, cancelReason, startedAt, players }: Tournament,
  version: number,
  standing: Standing,
): TournamentEntry {
  const about = {
    tournamentId: id,
    tournamentName: settings.name,
    tournamentStatus: status,
    cancelReason,
    startedAt,
    players,
  };
  // A client watches the table that an entry names, and a live one cannot be watched.
  const where = settings.isOnline
    ? ({ mode: 'online' } as const)
    : ({ mode: 'live', tableId: null } as const);
  return { ...standing, ...about, ...where, version };
}
