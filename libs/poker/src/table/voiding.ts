import { refuse, type Refused } from '@cardroom/contracts';
import type { Voided, VoidHand } from '@cardroom/contracts/table';
import { seatedAt } from '../hand/clockwise.js';
import type { Hand, HandPlayer } from '../hand/hand.js';
import { gatherBets } from '../hand/side-pots.js';
import type { Ruling } from './ruling.js';
import { runningHand, type TableState } from './state.js';

function putInBy({ staked, tableAnte }: HandPlayer): number {
  return staked + tableAnte;
}

interface Holding {
  readonly playerId: string;
  readonly amount: number;
}

/** What players who have left their seats had put into the hand in play. */
function leftBehind(table: TableState): Holding[] {
  return (runningHand(table)?.players ?? [])
    .filter((player) => putInBy(player) > 0 && seatedAt(table.seats, player.seat)?.inHand !== true)
    .map((player) => ({ playerId: player.playerId, amount: putInBy(player) }));
}

/** Who would own the table's chips if the hand in play were voided. */
export function holdingsAt(table: TableState): Holding[] {
  const seated = table.seats.map(({ playerId, stack, pendingChips }) => ({
    playerId,
    amount: stack + pendingChips,
  }));
  return [...seated, ...leftBehind(table)];
}

/** Ends a hand with no winner, and every stack as it began. */
export function callOff(ruling: Ruling, hand: Hand, voided: Voided): void {
  const stacks = hand.players.map((player) => ({
    seat: player.seat,
    amount: player.stack + putInBy(player),
  }));
  // Gathering ends the turn and clears the bets from every screen, as it does before any other result.
  ruling.log(gatherBets(hand));
  const value = { handNumber: hand.number, atMs: ruling.moment.nowMs, rake: 0, pots: [], stacks, voided };
  ruling.log({ $case: 'handSettled', value });
}

/** Gives back all that was put into a hand: to the stacks, or to the wallet of a player who has left. */
export function voidAndRefund(ruling: Ruling, hand: Hand, voided: Voided): void {
  const refunds = leftBehind(ruling.table);
  callOff(ruling, hand, voided);
  // A voided bomb pot is dealt again, just as the blinds of any other voided hand are posted again.
  if (hand.bombPot && !ruling.table.isBombPotCalled)
    ruling.log({ $case: 'bombPotCalled', value: { isCalled: true, byPlayerId: '' } });
  for (const refund of refunds)
    ruling.log({ $case: 'betsRefunded', value: { handNumber: hand.number, ...refund } });
}

export function voidHand(ruling: Ruling, { by, reason, handNumber }: VoidHand): Refused | undefined {
  if (!by?.isAdmin) return refuse('FORBIDDEN', 'Only an admin may do that.');
  const hand = runningHand(ruling.table);
  if (!hand) return refuse('NO_HAND_IN_PLAY', 'No hand is being played there. A finished hand stands.');
  if (handNumber !== undefined && handNumber !== hand.number)
    return refuse('STALE_HAND', `Hand ${hand.number} is the one in play there.`, 'handNumber');
  // An admin could otherwise take back their own losing bets.
  if (hand.players.some(({ playerId }) => playerId === by.playerId))
    return refuse('FORBIDDEN', 'You were dealt into this hand, so another admin must void it.');
  voidAndRefund(ruling, hand, { reason, byPlayerId: by.playerId });
  return undefined;
}
