import type { Pot, SeatChips } from '@cardroom/contracts/table';
import type { EventOf } from '../event.js';
import { type Hand, type HandPlayer, isLive } from './hand.js';

function reachOf(player: HandPlayer): number {
  return player.staked + player.stack;
}

function mostStakedAgainst(hand: Hand, player: HandPlayer): number {
  return hand.players.reduce((most, other) => (other === player ? most : Math.max(most, other.staked)), 0);
}

/**
 * The part of the top bet that goes back to its owner. An owner who has folded forfeits as much as any live player's
 * stack could have covered.
 */
function uncalledBet(hand: Hand): SeatChips | undefined {
  const top = hand.players.reduce((a, b) => (b.staked > a.staked ? b : a));
  const covered = top.folded ? Math.max(...hand.players.filter(isLive).map(reachOf)) : 0;
  const amount = top.staked - Math.max(covered, mostStakedAgainst(hand, top));
  return amount > 0 ? { seat: top.seat, amount } : undefined;
}

/** Whether a folded player could still be handed back a part of their bet. */
export function mayGetChipsBack(hand: Hand, player: HandPlayer): boolean {
  if (player.staked <= mostStakedAgainst(hand, player)) return false;
  return hand.players.some((other) => isLive(other) && reachOf(other) < player.staked);
}

interface Contribution {
  readonly seat: number;
  readonly staked: number;
  readonly live: boolean;
  /** The most that the player can win from each opponent. */
  readonly cap: number;
}

/** A pot ends only at a live player's all-in. The last one takes whatever is left above. */
function potsOf(contributions: readonly Contribution[], tableAnte: number): Pot[] {
  const pots: Pot[] = [];
  let contenders = contributions.filter(({ live }) => live);
  let floor = 0;
  let dead = tableAnte;
  while (contenders.length > 0) {
    const level = contenders.reduce((least, { cap }) => Math.min(least, cap), Infinity);
    const deeper = contenders.filter(({ cap }) => cap > level);
    const ceiling = deeper.length > 0 ? level : Infinity;
    let amount = dead;
    for (const { staked } of contributions) amount += Math.max(0, Math.min(staked, ceiling) - floor);
    if (amount > 0) pots.push({ amount, seats: contenders.map(({ seat }) => seat) });
    contenders = deeper;
    floor = level;
    dead = 0;
  }
  return pots;
}

/** The usual end of a round: the live players have staked alike and all have chips behind, so there is one pot. */
function evenPot({ players }: Hand): Pot | undefined {
  const seats: number[] = [];
  let amount = 0;
  let level = 0;
  let mostFolded = 0;
  for (let at = 0; at < players.length; at++) {
    const { seat, staked, tableAnte, stack, folded } = players[at] as HandPlayer;
    amount += staked + tableAnte;
    if (folded) mostFolded = Math.max(mostFolded, staked);
    else if (stack === 0 || (seats.push(seat) > 1 && staked !== level)) return undefined;
    else level = staked;
  }
  return seats.length > 1 && level > 0 && mostFolded <= level ? { amount, seats } : undefined;
}

/** Ends a betting round: returns the uncalled part, and sorts the rest into the main pot and side pots. */
export function gatherBets(hand: Hand): EventOf<'betsGathered'> {
  const pot = evenPot(hand);
  if (pot !== undefined) return { $case: 'betsGathered', value: { pots: [pot], returned: undefined } };
  const returned = uncalledBet(hand);
  const contributions = hand.players.map(({ seat, staked, stack, folded }) => {
    const back = returned?.seat === seat ? returned.amount : 0;
    return { seat, staked: staked - back, live: !folded, cap: stack + back > 0 ? Infinity : staked };
  });
  const tableAnte = hand.players.reduce((sum, player) => sum + player.tableAnte, 0);
  return { $case: 'betsGathered', value: { pots: potsOf(contributions, tableAnte), returned } };
}

/** The last pot that this player was in, as its place among a settled hand's awards. */
export function lastPotOf({ players }: Hand, seat: number): number {
  const contributions = players.map((each) => ({ ...each, live: !each.folded, cap: each.staked }));
  const tableAnte = players.reduce((sum, player) => sum + player.tableAnte, 0);
  return potsOf(contributions, tableAnte).findLastIndex(({ seats }) => seats.includes(seat));
}

/** Adds antes to the main pot. They go there at once, without waiting for the bets to be gathered. */
export function withAntes({ pots, players }: Hand, amount: number): Pot[] {
  return [{ amount: (pots[0]?.amount ?? 0) + amount, seats: players.map(({ seat }) => seat) }];
}
