import { type EventPlace, isSamePlace } from '@cardroom/contracts';
import {
  ForcedBetKind,
  type HandSettled,
  type HandStarted,
  type LeaveBooked,
  LeaveReason,
  type PlayerLeft,
  type PlayerSeated,
  type SatOut,
  SitOutReason,
  TableStatus,
} from '@cardroom/contracts/table';
import { type HandEvent, isHandEvent, type PokerEvent, present } from '../event.js';
import { applyToHand } from '../hand/apply.js';
import { seatedAt } from '../hand/clockwise.js';
import { draftOf, type HandDraft, NO_SEAT, openHand, playerAt, type Writable } from '../hand/hand.js';
import { variantTypeOf } from '../hand/variants.js';
import { mapped } from '../mapped.js';
import { announced } from './announced.js';
import { deckInPlayOf, nextDeckOf, withSecret, withSeed } from './next-deck.js';
import { departuresAfter } from './rejoining.js';
import { rakeRuleOf } from './stakes.js';
import type { Seat, TableState } from './state.js';
import { withDelivery, withDirections, withMoveDone, withReport } from './tournament/state.js';

/** A private copy that events are applied to. Its lists are shared with the original: replace, never change them. */
export interface TableDraft extends Writable<TableState> {
  hand: HandDraft | null;
}

/** Copies a table for one command. Naming the fields is many times faster than spreading a copy of a copy. */
export function tableDraftOf(table: TableState): TableDraft {
  return {
    status: table.status,
    isPausedByAdmin: table.isPausedByAdmin,
    hostId: table.hostId,
    settings: table.settings,
    nextSettings: table.nextSettings,
    barred: table.barred,
    barredByStaff: table.barredByStaff,
    seats: table.seats,
    buyIns: table.buyIns,
    keptSeats: table.keptSeats,
    departures: table.departures,
    chips: table.chips,
    hand: table.hand && draftOf(table.hand),
    nextDeck: table.nextDeck,
    deckInPlay: table.deckInPlay,
    positions: table.positions,
    positionsBefore: table.positionsBefore,
    mix: table.mix,
    gameChoice: table.gameChoice,
    handsSinceBombPot: table.handsSinceBombPot,
    isBombPotCalled: table.isBombPotCalled,
    dealAtMs: table.dealAtMs,
    closesAtMs: table.closesAtMs,
    turns: table.turns,
    announced: table.announced,
    tournament: table.tournament,
  };
}

function seatDraftOf(seat: Seat): Writable<Seat> {
  return {
    seat: seat.seat,
    playerId: seat.playerId,
    name: seat.name,
    isBot: seat.isBot,
    stack: seat.stack,
    pendingChips: seat.pendingChips,
    inHand: seat.inHand,
    away: seat.away,
    owesBlind: seat.owesBlind,
    waitsForBigBlind: seat.waitsForBigBlind,
    leaving: seat.leaving,
    timeBankSeconds: seat.timeBankSeconds,
    preferences: seat.preferences,
  };
}

function changeSeat(table: TableDraft, at: number, change: (seat: Seat) => Partial<Seat>): void {
  table.seats = table.seats.map((seat) => (seat.seat === at ? { ...seat, ...change(seat) } : seat));
}

function endBuyIn(table: TableDraft, request: EventPlace | undefined): void {
  table.buyIns = table.buyIns.filter(({ place }) => !isSamePlace(place, request));
}

/** The hand that an event starts, as the core sees it. */
export function handStartedBy(started: HandStarted): HandDraft {
  return openHand({
    number: started.handNumber,
    variant: variantTypeOf(started.variant),
    stakes: present(started.stakes, "the hand's stakes"),
    rakeRule: rakeRuleOf(present(started.settings, "the hand's settings")),
    button: started.button,
    lastBlind: started.bigBlindSeat === NO_SEAT ? started.button : started.bigBlindSeat,
    players: started.players,
    bombPot: started.bombPot,
  });
}

function applyHandStart(table: TableDraft, started: HandStarted): void {
  const hand = handStartedBy(started);
  table.seats = mapped(table.seats, (seat) => {
    const player = seatedAt(hand.players, seat.seat);
    if (player !== undefined) player.absent = seat.away !== null;
    if (player !== undefined && seat.inHand && !seat.owesBlind && !seat.waitsForBigBlind) return seat;
    const next = seatDraftOf(seat);
    next.inHand = player !== undefined;
    // A bomb pot has no blinds, so whoever owed one still does.
    if (started.bombPot === undefined)
      next.owesBlind = !next.inHand && (seat.owesBlind || started.missedBlindSeats.includes(seat.seat));
    next.waitsForBigBlind &&= !next.inHand;
    return next;
  });
  table.hand = hand;
  table.deckInPlay = deckInPlayOf(table, started);
  table.nextDeck = nextDeckOf(started.nextCommitment);
  table.dealAtMs = null;
  table.mix = { index: started.mixIndex, hands: started.mixHands };
  if (table.gameChoice.index !== undefined || table.gameChoice.offer)
    table.gameChoice = { seat: table.gameChoice.seat };
  table.handsSinceBombPot = started.bombPot || !table.settings.bombPot ? 0 : table.handsSinceBombPot + 1;
  table.isBombPotCalled &&= started.bombPot === undefined;
  table.positionsBefore = table.positions;
  // Stud has no button and a bomb pot no blinds, so after either the positions continue from where they were.
  if (started.button !== NO_SEAT && started.bombPot === undefined) {
    const { button, smallBlindSeat: smallBlind, bigBlindSeat: bigBlind } = started;
    table.positions = { button, smallBlind, bigBlind };
  }
}

function applySettlement(table: TableDraft, hand: HandDraft, { rake, voided }: HandSettled): void {
  table.chips -= rake;
  table.deckInPlay = null;
  // The same players owe the blinds again, a newcomer's post included.
  if (voided) table.positions = table.positionsBefore;
  table.seats = mapped(table.seats, (seat) => {
    const next = seatDraftOf(seat);
    if (seat.inHand) next.stack = playerAt(hand, seat.seat).stack;
    if (voided && seat.inHand && hand.bombPot === undefined)
      next.owesBlind = playerAt(hand, seat.seat).forcedBets.includes(ForcedBetKind.POST);
    return next;
  });
}

function applyWithinHand(table: TableDraft, event: HandEvent): void {
  const hand = present(table.hand, 'the start of the hand');
  applyToHand(hand, event);
  if (event.$case === 'turnStarted') table.turns = event.value.turn;
  else if (event.$case === 'handSettled') applySettlement(table, hand, event.value);
  else if (event.$case === 'turnExtended') {
    const { seat: at, spentSeconds } = event.value;
    changeSeat(table, at, (seat) => ({ timeBankSeconds: seat.timeBankSeconds - spentSeconds }));
  }
}

function applySeating(table: TableDraft, seated: PlayerSeated): void {
  const seat: Seat = {
    seat: seated.seat,
    playerId: seated.playerId,
    name: seated.name,
    isBot: seated.isBot,
    stack: seated.stack,
    pendingChips: 0,
    inHand: false,
    away: null,
    owesBlind: true,
    waitsForBigBlind: seated.waitForBigBlind,
    leaving: null,
    timeBankSeconds: seated.timeBankSeconds,
    preferences: undefined,
  };
  table.seats = table.seats.toSpliced(
    table.seats.findLastIndex((other) => other.seat < seat.seat) + 1,
    0,
    seat,
  );
  table.chips += seated.stack;
  table.departures = table.departures.filter(({ playerId }) => playerId !== seated.playerId);
  endBuyIn(table, seated.request);
  table.tournament = withMoveDone(table.tournament, seated.moveId);
}

function applyDeparture(table: TableDraft, { seat: at, playerId, cashOut }: PlayerLeft): void {
  table.seats = table.seats.filter(({ seat }) => seat !== at);
  table.chips -= cashOut;
  table.buyIns = table.buyIns.map((open) =>
    open.playerId === playerId ? { ...open, withdrawn: true } : open,
  );
}

function applySittingOut(table: TableDraft, { seat: at, reason, untilMs }: SatOut): void {
  changeSeat(table, at, () => ({ away: { reason, untilMs }, waitsForBigBlind: false }));
  const isAtOnce = reason === SitOutReason.ASKED || reason === SitOutReason.TIMED_OUT;
  if (isAtOnce && table.hand && table.seats.some(({ seat, inHand }) => seat === at && inHand)) {
    playerAt(table.hand, at).absent = true;
  }
}

/** One who has asked to leave is not waited for at a draw. */
function applyLeaving(table: TableDraft, { seat, reason }: LeaveBooked): void {
  changeSeat(table, seat, () => ({ leaving: reason }));
  if (reason === LeaveReason.LEFT && table.hand) playerAt(table.hand, seat).absent = true;
}

function applyOutsideHand(
  table: TableDraft,
  { $case, value }: Exclude<PokerEvent, HandEvent>,
  place: EventPlace,
): void {
  switch ($case) {
    case 'handStarted':
      applyHandStart(table, value);
      return;
    case 'deckCommitted':
    case 'deckRedrawn':
      table.nextDeck = nextDeckOf(value);
      return;
    case 'secretKept':
      table.nextDeck = withSecret(table, value.secret);
      return;
    case 'seedGiven':
      table.nextDeck = withSeed(table, value);
      return;
    case 'dealScheduled':
      table.dealAtMs = value.atMs ?? null;
      return;
    case 'closingScheduled':
      table.closesAtMs = value.atMs ?? null;
      return;
    case 'tableOpened':
      table.status = TableStatus.OPEN;
      table.hostId = value.hostId;
      table.settings = present(value.settings, 'the settings');
      return;
    case 'statusChanged':
      table.status = value.status;
      // Only the host, staff or the table itself (with no player id) can pause a table, so anyone else here is staff.
      table.isPausedByAdmin =
        value.status === TableStatus.PAUSED && value.byPlayerId !== '' && value.byPlayerId !== table.hostId;
      return;
    case 'settingsScheduled':
      table.nextSettings = present(value.settings, 'the settings');
      return;
    case 'settingsChanged':
      table.settings = present(value.settings, 'the settings');
      table.nextSettings = null;
      return;
    case 'playerBarred':
      table.barred = [...table.barred, value.playerId];
      if (value.byPlayerId !== table.hostId) table.barredByStaff = [...table.barredByStaff, value.playerId];
      return;
    case 'playerUnbarred':
      table.barred = table.barred.filter((playerId) => playerId !== value.playerId);
      table.barredByStaff = table.barredByStaff.filter((playerId) => playerId !== value.playerId);
      return;
    case 'adminLooked':
      return;
    case 'buyInRequested': {
      const { version, index } = place;
      table.buyIns = [...table.buyIns, { ...value, place: { version, index }, withdrawn: false }];
      return;
    }
    case 'buyInWithdrawn':
      table.buyIns = table.buyIns.map((open) =>
        isSamePlace(open.place, value.request) ? { ...open, withdrawn: true } : open,
      );
      return;
    case 'buyInRefused':
    case 'buyInRefunded':
      endBuyIn(table, value.request);
      return;
    case 'playerSeated':
      applySeating(table, value);
      return;
    case 'chipsBought':
      table.chips += value.amount;
      table.tournament = withMoveDone(table.tournament, value.moveId);
      endBuyIn(table, value.request);
      changeSeat(table, value.seat, (seat) => ({ pendingChips: seat.pendingChips + value.amount }));
      return;
    case 'chipsAdded':
      changeSeat(table, value.seat, (seat) => ({
        stack: seat.stack + value.amount,
        pendingChips: seat.pendingChips - value.amount,
      }));
      return;
    case 'playerLeft':
      applyDeparture(table, value);
      table.departures = departuresAfter(table, value);
      return;
    case 'betsRefunded':
    case 'chipsWrittenOff':
      table.chips -= value.amount;
      return;
    case 'seatsKept':
      table.keptSeats = value;
      return;
    case 'satOut':
      applySittingOut(table, value);
      return;
    case 'satIn':
      changeSeat(table, value.seat, () => ({ away: null, waitsForBigBlind: value.waitForBigBlind }));
      return;
    case 'leaveBooked':
      applyLeaving(table, value);
      return;
    case 'preferencesSet':
      changeSeat(table, value.seat, () => ({ preferences: value.preferences }));
      return;
    case 'bombPotCalled':
      table.isBombPotCalled = value.isCalled;
      return;
    case 'gameChoiceOffered':
      table.gameChoice = {
        seat: value.seat,
        offer: { playerId: value.playerId, deadlineMs: value.deadlineMs },
      };
      table.dealAtMs = value.deadlineMs;
      return;
    case 'gameChosen':
      table.gameChoice = { seat: table.gameChoice.seat, index: value.index };
      table.nextDeck = nextDeckOf(value.commitment);
      table.dealAtMs = null;
      return;
    case 'showBooked':
      playerAt(present(table.hand, 'the start of the hand'), value.seat).willShow = true;
      return;
    case 'absencesExtended':
      table.seats = table.seats.map((seat) =>
        seat.away && seat.away.untilMs < value.untilMs
          ? { ...seat, away: { reason: seat.away.reason, untilMs: value.untilMs } }
          : seat,
      );
      return;
    case 'directed':
      table.tournament = withDirections(table.tournament, value);
      return;
    case 'playerReleased':
      applyDeparture(table, { ...value, cashOut: value.stack });
      return;
    case 'reportFiled':
      table.tournament = withReport(table.tournament, value);
      return;
    case 'reportDelivered':
      table.tournament = withDelivery(table.tournament, value.number);
      return;
  }
}

/** Changes a draft as the event says. */
export function applyToTable(table: TableDraft, event: PokerEvent, place: EventPlace): void {
  if (announced(event) !== undefined) table.announced++;
  if (isHandEvent(event)) applyWithinHand(table, event);
  else applyOutsideHand(table, event, place);
}
