import { cardText } from '@cardroom/cards';
import type { DealtCard, SeatView, ShownHand, Street, TableView } from '@cardroom/contracts/api';
import { ActionKind, LeaveReason, TableStatus } from '@cardroom/contracts/table';
import { drawsBy } from '../hand/draw.js';
import { boardsOf, type Hand, type HandPlayer, isAllIn, NO_SEAT, playerAt, variantIn } from '../hand/hand.js';
import { isFaceUp, streetOf } from '../hand/variants.js';
import { variantAt } from '../table/mix.js';
import { stakesOf } from '../table/stakes.js';
import { reservedSeats, type Seat, stackOf, type TableState } from '../table/state.js';
import { ACTIONS, FORCED_BETS, STATUSES } from '../vocabulary.js';
import {
  publicBombPot,
  publicCards,
  publicMix,
  publicPots,
  publicPreferences,
  publicResult,
  publicSettings,
  publicStakes,
} from './public-values.js';
import { OUT_OF_HAND, withAbandonedBet } from './reduce-view.js';

function streetIn(hand: Hand | null): Street {
  if (hand === null) return 'waiting';
  if (hand.result) return 'complete';
  return hand.phase === 'showdown' ? 'showdown' : streetOf(variantIn(hand), Math.max(1, hand.round)).name;
}

/** What anyone may see of a player's cards: those dealt face up, and those turned over. */
function cardsOnView(hand: Hand, player: HandPlayer): DealtCard[] {
  const turnedOver = hand.shown.find(({ seat }) => seat === player.seat)?.cards.length ?? 0;
  return player.cards.map((card, place) => {
    const faceUp = isFaceUp(variantIn(hand), place);
    return { card: faceUp || place < turnedOver ? cardText(card) : null, faceUp };
  });
}

function partInHand(hand: Hand, player: HandPlayer): Pick<SeatView, keyof typeof OUT_OF_HAND | 'draws'> {
  const draws = drawsBy(hand, player.seat).map(({ cards }) => cards.length);
  return {
    ...(draws.length > 0 && { draws }),
    bet: player.bet,
    inHand: true,
    folded: player.folded || hand.mucked.includes(player.seat),
    allIn: hand.result === null && isAllIn(player),
    cards: cardsOnView(hand, player),
    forcedBets: player.forcedBets.map((kind) => FORCED_BETS.word(kind)),
    lastAction: player.lastAction === ActionKind.UNSPECIFIED ? null : ACTIONS.word(player.lastAction),
  };
}

function seatView(table: TableState, seat: Seat): SeatView {
  const { hand } = table;
  return {
    seat: seat.seat,
    player: { id: seat.playerId, name: seat.name, isBot: seat.isBot },
    stack: stackOf(table, seat),
    sittingOut: seat.away !== null,
    waitingForBigBlind: seat.waitsForBigBlind,
    leaving: seat.leaving !== null,
    ...(seat.leaving === LeaveReason.REMOVED && { removed: true }),
    pendingChips: seat.pendingChips,
    timeBankSeconds: seat.timeBankSeconds,
    ...(seat.preferences && { preferences: publicPreferences(seat.preferences) }),
    ...(hand && seat.inHand ? partInHand(hand, playerAt(hand, seat.seat)) : OUT_OF_HAND),
  };
}

function shownIn(hand: Hand): ShownHand[] {
  const isRunout = hand.phase !== 'showdown' && hand.result === null;
  return hand.shown.map(({ seat, cards }) => ({
    seat,
    playerId: playerAt(hand, seat).playerId,
    ...publicCards(hand.variant, isRunout ? 0 : hand.round, cards, hand.board, hand.secondBoard?.cards),
  }));
}

type HandPart = Pick<
  TableView,
  'button' | 'board' | 'boards' | 'bombPot' | 'pots' | 'currentBet' | 'actor' | 'shown' | 'result'
>;

function handPart(hand: Hand | null, seats: SeatView[]): HandPart {
  if (hand === null)
    return { button: null, board: [], pots: [], currentBet: 0, actor: null, shown: [], result: null };
  const { turn, result } = hand;
  const gone = hand.players.filter(
    (player) => !seats.some(({ seat, inHand }) => inHand && seat === player.seat),
  );
  const abandoned = gone.reduce((sum, { bet }) => sum + bet, 0);
  const boards = hand.secondBoard && boardsOf(hand).map((board) => board.map(cardText));
  return {
    button: hand.button === NO_SEAT ? null : hand.button,
    board: hand.board.map(cardText),
    ...(boards && { boards }),
    ...(hand.bombPot && { bombPot: publicBombPot(hand.bombPot) }),
    pots: withAbandonedBet({ pots: publicPots(hand.pots), seats }, abandoned),
    currentBet: hand.price,
    actor: turn && {
      seat: turn.seat,
      playerId: playerAt(hand, turn.seat).playerId,
      since: turn.sinceMs,
      deadline: turn.deadlineMs,
    },
    shown: shownIn(hand),
    result: result && publicResult(hand.variant, result, (seat) => playerAt(hand, seat), boards),
  };
}

/** A table as a spectator sees it. Only what is named here can leave the server. */
export function spectatorView(tableId: string, table: TableState): TableView {
  const { hand, settings, nextSettings } = table;
  const gameType = variantAt(settings, table.mix.index);
  const seats = table.seats.map((seat) => seatView(table, seat));
  return {
    tableId,
    handNumber: hand?.number ?? 0,
    gameType,
    street: streetIn(hand),
    bettingRound: hand ? Math.max(1, hand.round) : 0,
    _seq: table.announced,
    status: table.status === TableStatus.UNSPECIFIED ? 'closed' : STATUSES.word(table.status),
    hostId: table.hostId,
    settings: publicSettings(settings),
    nextSettings: nextSettings && publicSettings(nextSettings),
    stakes: publicStakes(stakesOf(settings, table.mix.index)),
    mixedGame: publicMix(settings, table.mix, table.gameChoice),
    ...(table.isBombPotCalled && { isBombPotCalled: true }),
    seats,
    reservedSeats: reservedSeats(table),
    ...handPart(hand, seats),
    nextCommitment: table.nextDeck?.commitment ?? null,
  };
}
