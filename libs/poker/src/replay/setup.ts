import { type ForcedBet, ForcedBetKind, Limit } from '@cardroom/contracts/table';
import type { PhhHand, PhhPlayer } from '@cardroom/hand-history';
import {
  applyToHand,
  type HandDraft,
  NO_RAKE,
  NO_SEAT,
  openHand,
  postForcedBets,
  VARIANTS,
} from '../hand/index.js';
import { ReplayError } from './script.js';

/** Stands for a stack that the record does not know: deeper than any bet, and ten of them still add up exactly. */
const UNKNOWN_STACK = 2 ** 49;

/** PHH has no field for the cap. */
const USUAL_RAISE_CAP = 4;

export function openingStack({ stack }: PhhPlayer): number {
  return stack === Infinity ? UNKNOWN_STACK : stack;
}

/** The blinds and then the straddles, in the order posted. Heads-up the button posts first. */
function blindsOf({ players, gameType, straddler }: PhhHand): ForcedBet[] {
  const seats = players.map(({ blind }, index) => ({ seat: index + 1, amount: blind }));
  const straddle = straddler === undefined ? [] : seats.splice(straddler, 1);
  const blinds = (players.length === 2 ? seats.toReversed() : seats).filter(({ amount }) => amount > 0);
  const lone =
    VARIANTS[gameType].forcedBets === 'button_blind' ? ForcedBetKind.BUTTON_BLIND : ForcedBetKind.BIG_BLIND;
  const kinds = blinds.length === 1 ? [lone] : [ForcedBetKind.SMALL_BLIND, ForcedBetKind.BIG_BLIND];
  return [
    // Another room's straddle leaves the least raise alone, as a post does.
    ...blinds.map((blind, index) => ({ ...blind, kind: kinds[index] ?? ForcedBetKind.POST })),
    ...straddle.map((bet) => ({ ...bet, kind: ForcedBetKind.STRADDLE })),
  ];
}

/** What everyone pays alike is taken before the blinds. More than that is a big-blind ante, taken after them. */
function forcedBetsOf(record: PhhHand, blinds: readonly ForcedBet[]): ForcedBet[] {
  const each = (kind: ForcedBetKind, amountOf: (player: PhhPlayer) => number): ForcedBet[] =>
    record.players.map((player, index) => ({ seat: index + 1, kind, amount: amountOf(player) }));
  const ante = Math.min(...record.players.map((player) => player.ante));
  return [
    ...each(record.trimsAntes ? ForcedBetKind.ANTE : ForcedBetKind.TABLE_ANTE, () => ante),
    ...blinds,
    ...each(ForcedBetKind.TABLE_ANTE, (player) => player.ante - ante),
    ...each(ForcedBetKind.POST, (player) => player.post),
  ];
}

/** Pot-limit counts a dead small blind, whose size PHH does not give. It is usually half the big blind. */
function smallBlindOf(record: PhhHand, blinds: readonly ForcedBet[]): number {
  const [first] = blinds;
  if (first?.kind === ForcedBetKind.SMALL_BLIND) return first.amount;
  if (first?.kind !== ForcedBetKind.BIG_BLIND) return 0;
  return record.deadSmallBlind ?? Math.floor(first.amount / 2);
}

/** The record's hand with its antes, blinds and straddles posted, and no card dealt. */
export function openRecordedHand(record: PhhHand): HandDraft {
  const variant = VARIANTS[record.gameType];
  const players = record.players.map((player, index) => ({
    seat: index + 1,
    playerId: `p${index + 1}`,
    stack: openingStack(player),
  }));
  if (players.length > variant.seatsMax) {
    throw new ReplayError('TOO_MANY_PLAYERS', `This game seats ${variant.seatsMax}, not ${players.length}.`);
  }
  if (!Number.isSafeInteger(players.reduce((sum, { stack }) => sum + stack, 0))) {
    throw new ReplayError('TOO_MANY_CHIPS', 'Together the stacks are too large to count exactly.');
  }

  const blinds = blindsOf(record);
  const bigBlind = blinds.find(
    ({ kind }) => kind === ForcedBetKind.BIG_BLIND || kind === ForcedBetKind.BUTTON_BLIND,
  );
  const highest = Math.max(...blinds.map(({ amount }) => amount));
  const button = variant.upCardOrder ? NO_SEAT : players.length;
  const hand = openHand({
    number: 1,
    variant: record.gameType,
    stakes: {
      limit: Limit[record.limit],
      smallBlind: smallBlindOf(record, blinds),
      bigBlind: bigBlind?.amount ?? 0,
      // The antes are posted below, as the record lists them.
      ante: 0,
      bigBlindAnte: false,
      bringIn: record.bringIn,
      smallBet: record.smallBet,
      bigBet: record.bigBet,
      raiseCap: record.raiseCap ?? USUAL_RAISE_CAP,
    },
    rakeRule: record.rakeRule ?? NO_RAKE,
    button,
    lastBlind: blinds.findLast(({ amount }) => amount === highest)?.seat ?? button,
    players,
    ...(record.bombPotBoards !== undefined && {
      bombPot: { everyHands: 0, ante: record.players[0]?.ante ?? 0, boards: record.bombPotBoards },
    }),
  });
  applyToHand(hand, postForcedBets(hand, forcedBetsOf(record, blinds)));
  return hand;
}
