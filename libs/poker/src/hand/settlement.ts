import { type Card, NO_HAND, type Ranking } from '@cardroom/cards';
import type { Pot, PotAward, Share } from '@cardroom/contracts/table';
import type { EventOf } from '../event.js';
import { mapped } from '../mapped.js';
import { clockwiseFrom } from './clockwise.js';
import { boardsOf, type Hand, type HandPlayer, playerAt, variantIn } from './hand.js';
import { rakeByPot } from './rake.js';
import { hasShown, strengthOf } from './showdown.js';

/** Odd chips go clockwise from the button, or by the cards where there is none. */
function inOddChipOrder(hand: Hand, tied: readonly HandPlayer[]): readonly HandPlayer[] {
  if (tied.length <= 1) return tied;
  const order = variantIn(hand).upCardOrder;
  if (order === undefined) return clockwiseFrom(tied, hand.button);
  return tied.toSorted((a, b) => order.takesOddChip(b.cards) - order.takesOddChip(a.cards));
}

function winnersAmong(
  hand: Hand,
  players: readonly HandPlayer[],
  board: readonly Card[],
  ranking?: Ranking,
): readonly HandPlayer[] {
  if (ranking === undefined) return [];
  let best = NO_HAND;
  let tied: HandPlayer[] = [];
  for (const player of players) {
    const strength = strengthOf(hand, player, ranking, board);
    if (strength > best) {
      best = strength;
      tied = [player];
    } else if (strength === best && best !== NO_HAND) tied.push(player);
  }
  return inOddChipOrder(hand, tied);
}

/** The part of `amount` for the one at `place` among `ways`. The earliest get the odd chips. */
function partOf(amount: number, ways: number, place: number): number {
  const odd = amount % ways;
  return (amount - odd) / ways + (place < odd ? 1 : 0);
}

/** Splits `gross` and `net` separately, so that tied winners differ by at most a chip after the rake too. */
function sharesOf(winners: readonly { readonly seat: number }[], gross: number, net: number): Share[] {
  return mapped(winners, ({ seat }, place) => {
    const share = partOf(gross, winners.length, place);
    return { seat, gross: share, rake: share - partOf(net, winners.length, place) };
  });
}

/**
 * Those who tie for both halves share all that they won as evenly as it goes. Otherwise the first of them would take
 * the odd chip of each half.
 */
function evenedOut(award: PotAward): PotAward {
  const highs = award.high.filter(({ seat }) => award.low.some((share) => share.seat === seat));
  if (highs.length < 2) return award;
  const totals = highs.map(({ seat }) => winningsOf([award], seat));
  const gross = totals.reduce((sum, total) => sum + total.gross, 0);
  const net = totals.reduce((sum, total) => sum + total.gross - total.rake, 0);
  const evened = sharesOf(highs, gross, net).map((total, place) => {
    // The high half pays what it did, and the low half makes up the total. Neither part's rake may fall below 0.
    const before = highs[place] as Share;
    const rake = Math.min(before.rake, total.rake);
    const high = { seat: total.seat, gross: before.gross - before.rake + rake, rake };
    return { high, low: { seat: total.seat, gross: total.gross - high.gross, rake: total.rake - rake } };
  });
  const half = (name: 'high' | 'low'): Share[] =>
    award[name].map((share) => evened.find(({ high }) => high.seat === share.seat)?.[name] ?? share);
  return { ...award, high: half('high'), low: half('low') };
}

/** The players who can win a pot. If all of them mucked, the last to muck had already won it. */
function contendersFor(hand: Hand, pot: Pot): HandPlayer[] {
  const holding = pot.seats.filter((seat) => !hand.mucked.includes(seat));
  const seats =
    holding.length > 0 ? holding : hand.mucked.filter((seat) => pot.seats.includes(seat)).slice(-1);
  return mapped(seats, (seat) => playerAt(hand, seat));
}

function awardOf(hand: Hand, pot: Pot, rake: number, board: readonly Card[], ties: HiLoTies): PotAward {
  const variant = variantIn(hand);
  const { amount } = pot;
  const shownDown = hand.phase === 'showdown' && pot.seats.length > 1;
  const contenders = contendersFor(hand, pot);
  // A lone contender's cards need not be known, unless they were shown for a high and a low.
  const isJudged =
    contenders.length > 1 || (shownDown && contenders.every(({ seat }) => hasShown(hand, seat)));
  const high = contenders.length > 1 ? winnersAmong(hand, contenders, board, variant.high) : contenders;
  const low = isJudged ? winnersAmong(hand, contenders, board, variant.low) : [];
  const halves = low.length > 0 ? 2 : 1;
  const award = {
    amount,
    rake,
    high: sharesOf(high, partOf(amount, halves, 0), partOf(amount - rake, halves, 0)),
    low: sharesOf(low, partOf(amount, halves, 1), partOf(amount - rake, halves, 1)),
    shownDown,
  };
  return low.length > 1 && ties === 'evenly' ? evenedOut(award) : award;
}

/** Each board decides half of a pot that was shown down, and the first has the odd chip. */
function awardsOverBoards(hand: Hand, pot: Pot, rake: number, ties: HiLoTies): PotAward[] {
  if (hand.phase !== 'showdown' || pot.seats.length < 2) return [awardOf(hand, pot, rake, hand.board, ties)];
  return boardsOf(hand).map((board, place) => {
    const amount = partOf(pot.amount, 2, place);
    const net = partOf(pot.amount - rake, 2, place);
    return { ...awardOf(hand, { amount, seats: pot.seats }, amount - net, board, ties), board: place + 1 };
  });
}

/** What a seat took from all the pots together. */
export function winningsOf(pots: readonly PotAward[], seat: number): Share {
  let gross = 0;
  let rake = 0;
  for (let index = 0; index < pots.length; index++) {
    const { high, low } = pots[index] as PotAward;
    for (let at = 0; at < high.length + low.length; at++) {
      const share = (at < high.length ? high[at] : low[at - high.length]) as Share;
      if (share.seat !== seat) continue;
      gross += share.gross;
      rake += share.rake;
    }
  }
  return { seat, gross, rake };
}

/** How a tie for both high and low is paid. Tables pay it `evenly`; some records give out each half's odd chips apart. */
export type HiLoTies = 'evenly' | 'by_halves';

/** Awards each pot on its own, among its players who have neither folded nor mucked. */
export function settle(hand: Hand, atMs: number, ties: HiLoTies = 'evenly'): EventOf<'handSettled'> {
  const rakes = rakeByPot(hand);
  const pots = hand.secondBoard
    ? hand.pots.flatMap((pot, index) => awardsOverBoards(hand, pot, rakes[index] ?? 0, ties))
    : mapped(hand.pots, (pot, index) => awardOf(hand, pot, rakes[index] ?? 0, hand.board, ties));
  const stacks = mapped(hand.players, ({ seat, stack }) => {
    const { gross, rake } = winningsOf(pots, seat);
    return { seat, amount: stack + gross - rake };
  });
  const rake = rakes.reduce((sum, part) => sum + part, 0);
  return { $case: 'handSettled', value: { handNumber: hand.number, atMs, rake, pots, stacks } };
}
