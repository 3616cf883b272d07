import { refuse, type Refused } from '@cardroom/contracts';
import { type BombPot, type CallBombPot, Limit } from '@cardroom/contracts/table';
import { hasBoard } from '@cardroom/contracts/variants';
import { seatedAt, seatLeftOf } from '../hand/clockwise.js';
import { type Hand, variantIn } from '../hand/hand.js';
import type { Variant } from '../hand/variants.js';
import type { Positions } from './button.js';
import { NOBODY, whyNotControl } from './controls.js';
import type { Ruling } from './ruling.js';
import type { TableState } from './state.js';

/** The seat that straddles in a hand with blinds, before any of them is posted. */
export function straddlerIn(
  table: TableState,
  { stakes, players }: Hand,
  positions: Positions,
): number | undefined {
  const { straddle } = table.settings;
  if (straddle === undefined || stakes.limit === Limit.FIXED_LIMIT || players.length < 3) return undefined;
  const at = straddle === 'button' ? positions.button : seatLeftOf(players, positions.bigBlind);
  const seat = seatedAt(table.seats, at);
  if (!seat?.inHand || !seat.preferences?.straddle) return undefined;
  if (at === positions.smallBlind || at === positions.bigBlind) return undefined;
  return seat.stack > 2 * stakes.bigBlind + (stakes.bigBlindAnte ? 0 : stakes.ante) ? at : undefined;
}

/** Whether the rest of the board is run twice. Call it when the betting is over and cards are still to come. */
export function runsTwice({ settings, seats }: TableState, hand: Hand): boolean {
  if (!settings.runItTwice || hand.secondBoard || !hasBoard(variantIn(hand))) return false;
  return hand.players.every(({ seat, folded }) => folded || seatedAt(seats, seat)?.preferences?.runItTwice);
}

/** What makes the next hand a bomb pot, if it is one. In a mix, one that is due waits for a board game. */
export function bombPotDue(table: TableState, variant: Variant): BombPot | undefined {
  const { bombPot } = table.settings;
  if (bombPot === undefined || !hasBoard(variant)) return undefined;
  const isItsTurn = bombPot.everyHands > 0 && table.handsSinceBombPot + 1 >= bombPot.everyHands;
  return isItsTurn || table.isBombPotCalled ? bombPot : undefined;
}

/** A bomb pot is a change of stakes, so the floor has only the rights of any player. */
export function callBombPot(ruling: Ruling, { by = NOBODY, isCalled }: CallBombPot): Refused | undefined {
  const { table } = ruling;
  const refusal = whyNotControl(table, { ...by, isFloor: false }, 'an admin');
  if (refusal) return refusal;
  if (isCalled && (table.nextSettings ?? table.settings).bombPot === undefined)
    return refuse('OPTION_OFF', 'This table has no bomb pots. Set its bombPot first.');
  if (isCalled !== table.isBombPotCalled)
    ruling.log({ $case: 'bombPotCalled', value: { isCalled, byPlayerId: by.playerId } });
  return undefined;
}
