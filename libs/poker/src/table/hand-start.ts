import { type BombPot, type ForcedBet, type Settings, TableStatus } from '@cardroom/contracts/table';
import { present } from '../event.js';
import { foldUnasked } from '../hand/betting.js';
import { clockwiseFrom, isBetween, seatLeftOf } from '../hand/clockwise.js';
import { dealStreet } from '../hand/deal.js';
import {
  anteFromAll,
  antesAndBringInOwed,
  blindsOwed,
  buttonBlindOwed,
  postForcedBets,
} from '../hand/forced-bets.js';
import { canBet, type Hand, liveCount, NO_SEAT } from '../hand/hand.js';
import { type Variant, VARIANTS } from '../hand/variants.js';
import { mapped } from '../mapped.js';
import { nextBlinds, nextButtonBlind, NO_POSITIONS, type Positions } from './button.js';
import { bombPotDue, straddlerIn } from './house-options.js';
import { nextPlace, variantAt } from './mix.js';
import type { Ruling } from './ruling.js';
import { PLAIN_SHUFFLER, type Shuffler } from './shuffler.js';
import { stakesOf } from './stakes.js';
import { runningHand, type Seat, type TableState } from './state.js';
import { isHeldBack } from './tournament/state.js';

/** A tournament deals its absentees in, so that they pay their blinds. */
function isEligible(settings: Settings, seat: Seat): boolean {
  return seat.stack > 0 && seat.leaving === null && (settings.isTournament || seat.away === null);
}

export function canDeal(table: TableState): boolean {
  if (table.status !== TableStatus.OPEN || runningHand(table) || isHeldBack(table.tournament)) return false;
  return table.seats.filter((seat) => isEligible(table.settings, seat)).length >= 2;
}

interface Lineup {
  readonly positions: Positions;
  readonly dealtIn: readonly Seat[];
  /** Those who pay a big blind to come in. */
  readonly posters: readonly number[];
}

/** The first button is the lowest seat, or a drawn one. */
function lastPositions({ table, moment }: Ruling, eligible: readonly Seat[]): Positions {
  if (table.positions.button !== NO_SEAT || !table.settings.drawButton) return table.positions;
  return { ...NO_POSITIONS, button: eligible[moment.random(eligible.length)]?.seat ?? NO_SEAT };
}

/**
 * One who has just come to a seat between the button and the small blind sits the hand out (TDA 10-A). If that
 * would leave no game, the last such player takes the button.
 */
function tournamentLineup(last: Positions, seated: readonly Seat[]): Lineup {
  const blindsAmong = (ready: readonly Seat[]): Positions =>
    nextBlinds(last, { ready, readyOrWaiting: ready }, true);
  const positions = blindsAmong(seated);
  const { button, smallBlind } = positions;
  const between = seated.filter(({ seat }) => button !== smallBlind && isBetween(button, seat, smallBlind));
  const others = seated.filter((seat) => !between.includes(seat));
  if (others.length >= 2) return { positions: blindsAmong(others), dealtIn: others, posters: [] };
  const lastToAct = clockwiseFrom(between, button).at(-1)?.seat ?? button;
  return { positions: { ...positions, button: lastToAct }, dealtIn: seated, posters: [] };
}

function lineupFor(ruling: Ruling, { forcedBets }: Variant): Lineup {
  const { settings, seats } = ruling.table;
  const eligible = seats.filter((seat) => isEligible(settings, seat));
  if (forcedBets === 'bring_in') return { positions: NO_POSITIONS, dealtIn: eligible, posters: [] };
  if (forcedBets === 'blinds' && settings.tournamentId !== undefined) {
    return tournamentLineup(lastPositions(ruling, eligible), eligible);
  }

  // Until two players owe no blind, the game is only starting, so nobody has to post or wait for the big blind.
  const debtsCount =
    forcedBets === 'blinds' &&
    !settings.isTournament &&
    eligible.filter((seat) => !seat.owesBlind).length >= 2;
  const ready = debtsCount ? eligible.filter((seat) => !seat.waitsForBigBlind) : eligible;
  const candidates = { ready, readyOrWaiting: eligible };
  const last = lastPositions(ruling, eligible);
  const positions =
    forcedBets === 'blinds'
      ? nextBlinds(last, candidates, settings.deadButton)
      : nextButtonBlind(last, candidates);
  const isDealtIn = (seat: Seat): boolean => ready.includes(seat) || seat.seat === positions.bigBlind;
  const dealtIn = ready.length === eligible.length ? eligible : eligible.filter(isDealtIn);
  const posters = debtsCount ? dealtIn.filter((seat) => seat.owesBlind).map(({ seat }) => seat) : [];
  return { positions, dealtIn, posters };
}

/**
 * In a bomb pot the button stays where it was, unless the last hand was one too. Players who wait for the big blind
 * stay out, unless every hand is a bomb pot or there is no game without them.
 */
function bombPotLineup(
  { settings, seats, positions, hand: last }: TableState,
  { everyHands }: BombPot,
): Lineup {
  const eligible = seats.filter((seat) => isEligible(settings, seat));
  const ready = eligible.filter((seat) => !seat.waitsForBigBlind);
  const dealtIn = ready.length >= 2 && everyHands !== 1 ? ready : eligible;
  const isMoving = last?.bombPot !== undefined || positions.button === NO_SEAT;
  // If the button's player has left, the button goes to the player on their right.
  const stayed = clockwiseFrom(dealtIn, positions.button).at(-1)?.seat ?? NO_SEAT;
  const button = isMoving ? seatLeftOf(dealtIn, last?.button ?? NO_SEAT) : stayed;
  return { positions: { ...NO_POSITIONS, button }, dealtIn, posters: [] };
}

function missedBlindSeats(table: TableState, { positions, dealtIn }: Lineup): number[] {
  const from = table.positions.bigBlind;
  if (from === NO_SEAT || positions.bigBlind === NO_SEAT || dealtIn.length === table.seats.length) return [];
  return table.seats
    .filter(
      (seat) => !seat.owesBlind && !dealtIn.includes(seat) && isBetween(from, seat.seat, positions.bigBlind),
    )
    .map(({ seat }) => seat);
}

function owedBeforeDeal(
  table: TableState,
  hand: Hand,
  variant: Variant,
  { positions, posters }: Lineup,
): ForcedBet[] {
  if (hand.bombPot) return anteFromAll(hand, hand.bombPot.ante);
  if (variant.forcedBets !== 'blinds') return buttonBlindOwed(hand);
  const { smallBlind, bigBlind } = positions;
  return blindsOwed(hand, { smallBlind, bigBlind, posters, straddler: straddlerIn(table, hand, positions) });
}

/** Stud deals first, because the door cards decide the bring-in. Hole cards are told last in every game. */
function postAndDeal(ruling: Ruling, hand: Hand, variant: Variant, lineup: Lineup): void {
  const { open, secret } = dealStreet(hand);
  if (variant.forcedBets === 'bring_in') {
    ruling.log(open);
    ruling.log(postForcedBets(hand, antesAndBringInOwed(hand)));
  } else {
    ruling.log(postForcedBets(hand, owedBeforeDeal(ruling.table, hand, variant, lineup)));
    ruling.log(open);
  }
  for (const holeCards of secret) ruling.log(holeCards);
}

/** Folds absent players in the order of play, so that if all are absent the last to act wins the hand. */
function foldAbsentees(ruling: Ruling, hand: Hand): void {
  const absent = hand.players.filter((player) => player.absent && canBet(player));
  if (absent.length === 0) return;
  for (const player of clockwiseFrom(absent, hand.lastSeat)) {
    if (liveCount(hand) > 1) ruling.log(foldUnasked(player));
  }
}

/** Shuffles, takes the forced bets and deals the first street. The table must be able to deal. */
export function startHand(ruling: Ruling, shuffler: Shuffler = PLAIN_SHUFFLER): void {
  const { table, moment } = ruling;
  const { settings } = table;
  const mix = nextPlace(table);
  const type = variantAt(settings, mix.index);
  const variant = VARIANTS[type];
  const bombPot = bombPotDue(table, variant);
  const lineup = bombPot ? bombPotLineup(table, bombPot) : lineupFor(ruling, variant);
  const { cards, basis, secret, next } = shuffler.shuffle(ruling, type, lineup.dealtIn);
  ruling.log({
    $case: 'handStarted',
    value: {
      handNumber: (table.hand?.number ?? 0) + 1,
      atMs: moment.nowMs,
      variant: type,
      stakes: stakesOf(settings, mix.index),
      settings,
      hostId: table.hostId,
      players: mapped(lineup.dealtIn, ({ seat, playerId, name, isBot, stack }) => ({
        seat,
        playerId,
        name,
        isBot,
        stack,
      })),
      button: lineup.positions.button,
      smallBlindSeat: lineup.positions.smallBlind,
      bigBlindSeat: lineup.positions.bigBlind,
      missedBlindSeats: missedBlindSeats(table, lineup),
      mixIndex: mix.index,
      mixHands: mix.hands,
      basis,
      nextCommitment: next?.commitment,
      bombPot,
    },
  });
  ruling.log({ $case: 'deckShuffled', value: { cards, secret } });
  if (next) ruling.log({ $case: 'secretKept', value: { secret: next.secret } });
  const hand = present(table.hand, 'the start of the hand');
  postAndDeal(ruling, hand, variant, lineup);
  foldAbsentees(ruling, hand);
}
