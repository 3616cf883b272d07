import type { Pot } from '@cardroom/contracts/table';
import { seatedAt } from '../hand/clockwise.js';
import type { Hand, HandPlayer } from '../hand/hand.js';
import { runningHand, type Seat, type TableState } from './state.js';

/**
 * A fast check: if `n & SMALL` equals `n`, then `n` is whole and not negative. Only other numbers need `assertCounts`.
 */
const SMALL = 0x3fffffff;

/**
 * What the table's escrow holds once every transfer in its log is posted, without the open buy-ins. An online
 * tournament's chips are not money, so its tables' escrows hold nothing.
 */
export function chipsAtTable(table: TableState): number {
  return table.settings.tournamentId === undefined ? table.chips : 0;
}

function notConserved(why: string): never {
  throw new Error(`Chips are not conserved: ${why}.`);
}

function assertCounts(...counts: readonly number[]): void {
  for (const chips of counts) {
    if (!Number.isSafeInteger(chips) || chips < 0) notConserved(`a count is ${chips}`);
  }
}

/** The pots, the bets and every dealt-in player's stack. */
function inTheHand({ pots, players }: Hand): number {
  let inPlay = 0;
  let staked = 0;
  let behind = 0;
  for (let at = 0; at < pots.length; at++) {
    const { amount } = pots[at] as Pot;
    if (amount !== (amount & SMALL)) assertCounts(amount);
    inPlay += amount;
  }
  for (let at = 0; at < players.length; at++) {
    const player = players[at] as HandPlayer;
    const { bet, stack } = player;
    if (bet !== (bet & SMALL) || stack !== (stack & SMALL)) assertCounts(bet, stack);
    inPlay += bet;
    behind += stack;
    staked += player.staked + player.tableAnte;
  }
  return inPlay === staked ? inPlay + behind : notConserved(`${staked} were staked, ${inPlay} are in play`);
}

/**
 * The table's chips outside the hand. The stack of a dealt-in player who has left is subtracted, since `inTheHand`
 * still counts it.
 */
function outsideTheHand(table: TableState): number {
  const hand = runningHand(table);
  let counted = 0;
  let seatedCount = 0;
  for (let at = 0; at < table.seats.length; at++) {
    const { inHand, stack, pendingChips } = table.seats[at] as Seat;
    if (stack !== (stack & SMALL) || pendingChips !== 0) assertCounts(stack, pendingChips);
    if (hand !== undefined && inHand) seatedCount++;
    else counted += stack;
    counted += pendingChips;
  }
  if (hand === undefined || seatedCount === hand.players.length) return counted;
  const gone = hand.players.filter(({ seat }) => seatedAt(table.seats, seat)?.inHand !== true);
  return gone.reduce((rest, { stack }) => rest - stack, counted);
}

/** Throws unless the stacks, bets and pots add up to what was brought in less what was taken away. */
export function assertChipsConserved(table: TableState): void {
  const hand = runningHand(table);
  const counted = outsideTheHand(table) + (hand === undefined ? 0 : inTheHand(hand));
  if (counted !== table.chips) notConserved(`the table should hold ${table.chips}, and holds ${counted}`);
}
