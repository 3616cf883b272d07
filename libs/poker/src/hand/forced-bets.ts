import { type ForcedBet, ForcedBetKind } from '@cardroom/contracts/table';
import type { EventOf } from '../event.js';
import { clockwiseFrom } from './clockwise.js';
import { type Hand, type HandPlayer, playerAt, UNSEEN, variantIn } from './hand.js';
import { chosenByUpCards } from './turn-order.js';

export function isAnte(kind: ForcedBetKind): boolean {
  return kind === ForcedBetKind.ANTE || kind === ForcedBetKind.TABLE_ANTE;
}

export function isBlind(kind: ForcedBetKind): boolean {
  return (
    kind === ForcedBetKind.SMALL_BLIND ||
    kind === ForcedBetKind.BIG_BLIND ||
    kind === ForcedBetKind.BUTTON_BLIND
  );
}

/** Takes what is owed, in the order given, as far as each stack goes. A short payment does not lower the price. */
export function postForcedBets(hand: Hand, owed: readonly ForcedBet[]): EventOf<'forcedBetsPosted'> {
  const bets: ForcedBet[] = [];
  let price = hand.price;
  for (const { seat, kind, amount } of owed) {
    const earlier = bets.reduce((sum, bet) => (bet.seat === seat ? sum + bet.amount : sum), 0);
    const paid = Math.min(amount, playerAt(hand, seat).stack - earlier);
    // A blind that the ante left nothing for is still that player's blind.
    if (paid > 0 || (amount > 0 && isBlind(kind))) bets.push({ seat, kind, amount: paid });
    if (!isAnte(kind)) price = Math.max(price, amount);
  }
  return { $case: 'forcedBetsPosted', value: { bets, price } };
}

export function anteFromAll({ players, button }: Hand, amount: number): ForcedBet[] {
  return clockwiseFrom(players, button).map(({ seat }) => ({ seat, kind: ForcedBetKind.ANTE, amount }));
}

function antesOwed(hand: Hand): ForcedBet[] {
  const { ante, bigBlindAnte } = hand.stakes;
  return ante === 0 || bigBlindAnte ? [] : anteFromAll(hand, ante);
}

interface BlindSeats {
  /** Nothing is posted if nobody was dealt in there. */
  readonly smallBlind: number;
  readonly bigBlind: number;
  /** Newcomers, and those who missed the blinds. */
  readonly posters: readonly number[];
  /** Posts two big blinds, in place of any that they owe. */
  readonly straddler?: number;
}

export function blindsOwed(hand: Hand, seats: BlindSeats): ForcedBet[] {
  const { smallBlind, bigBlind, ante, bigBlindAnte } = hand.stakes;
  const owed = antesOwed(hand);
  if (hand.players.some(({ seat }) => seat === seats.smallBlind)) {
    owed.push({ seat: seats.smallBlind, kind: ForcedBetKind.SMALL_BLIND, amount: smallBlind });
  }
  owed.push({ seat: seats.bigBlind, kind: ForcedBetKind.BIG_BLIND, amount: bigBlind });
  if (bigBlindAnte) owed.push({ seat: seats.bigBlind, kind: ForcedBetKind.TABLE_ANTE, amount: ante });
  for (const seat of seats.posters) {
    const amount = seat === seats.smallBlind ? bigBlind - smallBlind : bigBlind;
    if (seat !== seats.bigBlind && seat !== seats.straddler)
      owed.push({ seat, kind: ForcedBetKind.POST, amount });
  }
  if (seats.straddler !== undefined)
    owed.push({ seat: seats.straddler, kind: ForcedBetKind.STRADDLE, amount: 2 * bigBlind });
  return owed;
}

export function buttonBlindOwed(hand: Hand): ForcedBet[] {
  return [
    ...antesOwed(hand),
    { seat: hand.button, kind: ForcedBetKind.BUTTON_BLIND, amount: hand.stakes.bigBlind },
  ];
}

/**
 * The player who posts the bring-in: the worst door card, or the next player with chips. Nobody, if fewer than two have
 * chips. `anteDue` is the ante that each has yet to pay.
 */
export function bringerIn(hand: Hand, anteDue = 0): HandPlayer | undefined {
  const order = variantIn(hand).upCardOrder;
  const hasChips = (player: HandPlayer): boolean => player.stack > anteDue;
  if (order === undefined || hand.players.filter(hasChips).length < 2) return undefined;
  return chosenByUpCards(hand, ([doorCard = UNSEEN]) => order.bringsIn(doorCard), hasChips);
}

/** Call it after third street is dealt, since the door cards decide the bring-in. */
export function antesAndBringInOwed(hand: Hand): ForcedBet[] {
  const owed = antesOwed(hand);
  const player = bringerIn(hand, hand.stakes.ante);
  if (player) owed.push({ seat: player.seat, kind: ForcedBetKind.BRING_IN, amount: hand.stakes.bringIn });
  return owed;
}
