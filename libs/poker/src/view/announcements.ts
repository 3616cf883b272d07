import { cardText, parseCards } from '@cardroom/cards';
import type { EventPlace } from '@cardroom/contracts';
import type { PublicEvent, SeatView, ShownHand, TableContext, TableView } from '@cardroom/contracts/api';
import * as Log from '@cardroom/contracts/table';
import { transferIdOf } from '@cardroom/contracts/wallet';
import { present } from '../event.js';
import { NO_SEAT } from '../hand/hand.js';
import { streetOf, VARIANTS, variantTypeOf } from '../hand/variants.js';
import type { AnnouncedEvent } from '../table/announced.js';
import { publicCommitment } from '../table/next-deck.js';
import { stakesOf } from '../table/stakes.js';
import { ACTIONS, FORCED_BETS, LEAVE_REASONS, STATUSES } from '../vocabulary.js';
import {
  publicBombPot,
  publicCards,
  publicMix,
  publicPots,
  publicPreferences,
  publicResult,
  publicSettings,
  publicStakes,
  publicTrail,
} from './public-values.js';
import { playerStatusIn } from './reduce-view.js';

type WithoutContext<Message> = Message extends unknown
  ? Omit<Message, keyof TableContext | '_seq' | '_ts'>
  : never;

/** A public event, with only as much of its context as it changes. */
type Announcement = WithoutContext<PublicEvent> & Partial<TableContext>;

/** Who was dealt into the latest hand. A view forgets those who have left. */
export type DealtIn = readonly { readonly seat: number; readonly playerId: string }[];

function seatIn(view: TableView, at: number): SeatView {
  return present(
    view.seats.find(({ seat }) => seat === at),
    `the player in seat ${at}`,
  );
}

function chipsInPlay({ pots, seats }: TableView): number {
  return pots.reduce((sum, pot) => sum + pot.amount, 0) + seats.reduce((sum, seat) => sum + seat.bet, 0);
}

function playerStatus(
  view: TableView,
  at: number,
  change: (seat: SeatView) => Partial<SeatView>,
): Announcement {
  const before = seatIn(view, at);
  const status = playerStatusIn({ ...before, ...change(before) });
  return { type: 'player_status', seat: at, playerId: before.player.id, ...status };
}

function streetContext(type: TableContext['gameType'], round: number): Partial<TableContext> {
  return { street: streetOf(VARIANTS[type], round).name, bettingRound: round };
}

function handStarted(started: Log.HandStarted): Announcement {
  const gameType = variantTypeOf(started.variant);
  const settings = present(started.settings, "the hand's settings");
  return {
    type: 'hand_started',
    handNumber: started.handNumber,
    gameType,
    ...streetContext(gameType, 1),
    button: started.button === NO_SEAT ? null : started.button,
    stakes: publicStakes(present(started.stakes, "the hand's stakes")),
    mixedGame: publicMix(settings, { index: started.mixIndex, hands: started.mixHands }),
    nextCommitment: started.nextCommitment ? publicCommitment(started.nextCommitment) : null,
    players: started.players.map(({ seat, playerId, stack }) => ({ seat, playerId, stack })),
    ...(started.bombPot && { bombPot: publicBombPot(started.bombPot) }),
  };
}

function forcedBets(view: TableView, { bets, price }: Log.ForcedBetsPosted): Announcement {
  const stacks = new Map<number, number>();
  const posted = bets.map(({ seat, kind, amount }) => {
    const { player, stack: before } = seatIn(view, seat);
    const stack = (stacks.get(seat) ?? before) - amount;
    stacks.set(seat, stack);
    return { seat, playerId: player.id, type: FORCED_BETS.word(kind), amount, stack };
  });
  return { type: 'forced_bets', bets: posted, currentBet: price };
}

function cardsDealt(view: TableView, { round, deals }: Log.CardsDealt): Announcement {
  return {
    type: 'cards_dealt',
    ...streetContext(view.gameType, round),
    deals: deals.map(({ seat, downCount, up }) => ({
      seat,
      cards: [
        ...Array.from({ length: downCount }, () => ({ card: null, faceUp: false })),
        ...up.map((card) => ({ card: cardText(card), faceUp: true })),
      ],
    })),
  };
}

function playerActed(
  view: TableView,
  { seat, action, amount, paid, timedOut }: Log.PlayerActed,
): Announcement {
  const { player, stack: before } = seatIn(view, seat);
  const stack = before - paid;
  const allIn = stack === 0;
  return {
    type: 'player_acted',
    seat,
    playerId: player.id,
    action: ACTIONS.word(action),
    amount,
    paid,
    stack,
    allIn,
    timedOut,
  };
}

function playerDrew(view: TableView, { seat, count, timedOut, held, passed }: Log.PlayerDrew): Announcement {
  const { player, stack, allIn } = seatIn(view, seat);
  const acted = { seat, playerId: player.id, amount: 0, paid: 0, stack, allIn, timedOut };
  return {
    type: 'player_acted',
    action: 'draw',
    ...acted,
    count,
    ...publicTrail({ held, passed }),
  };
}

function boardDealt(view: TableView, { round, cards: dealt, second }: Log.BoardDealt): Announcement {
  const cards = dealt.map(cardText);
  const allCards = [...view.board, ...cards];
  const boards = second && [allCards, [...(view.boards?.[1] ?? []), ...second.cards.map(cardText)]];
  return {
    type: 'community_cards',
    ...streetContext(view.gameType, round),
    cards,
    allCards,
    ...(boards && { boards }),
  };
}

function gameChosen(view: TableView, { index, playerId, commitment }: Log.GameChosen): Announcement {
  return {
    type: 'game_chosen',
    index,
    next: present(view.mixedGame?.variants[index], 'the chosen game'),
    playerId: playerId === '' ? null : playerId,
    nextCommitment: commitment ? publicCommitment(commitment) : null,
  };
}

function potUpdate(view: TableView, { pots, returned }: Log.BetsGathered): Announcement {
  return {
    type: 'pot_update',
    pots: publicPots(pots),
    total: pots.reduce((sum, pot) => sum + pot.amount, 0),
    collected: view.seats
      .map(({ seat, bet }) => ({ seat, amount: bet - (returned?.seat === seat ? returned.amount : 0) }))
      .filter(({ amount }) => amount > 0),
    returned: returned ? { seat: returned.seat, amount: returned.amount } : null,
  };
}

function shownHand(view: TableView, { seat, cards }: Log.ShownHand): ShownHand {
  const second = view.boards?.[1];
  const made = publicCards(
    view.gameType,
    view.bettingRound,
    cards,
    parseCards(view.board),
    second && parseCards(second),
  );
  return { seat, playerId: seatIn(view, seat).player.id, ...made };
}

function showdown(view: TableView, { beforeRunout, hands, mucked, runsTwice }: Log.HandsShown): Announcement {
  const seen = runsTwice ? { ...view, boards: [view.board, view.board] } : view;
  return {
    type: 'showdown',
    street: beforeRunout ? view.street : 'showdown',
    revealTiming: beforeRunout ? 'all_in_before_runout' : 'showdown',
    hands: hands.map((hand) => shownHand(seen, hand)),
    mucked: [...mucked],
    ...(runsTwice && { runItTwice: true }),
  };
}

function handResult(view: TableView, settled: Log.HandSettled, dealtIn: DealtIn): Announcement {
  const playerIn = (seat: number): { playerId: string; name: string } => {
    const { id, name } = seatIn(view, seat).player;
    return { playerId: id, name };
  };
  const result = publicResult(view.gameType, settled, playerIn, view.boards);
  const stacks = settled.stacks.map(({ seat, amount }) => {
    const { playerId } = present(
      dealtIn.find((player) => player.seat === seat),
      `the player dealt in at seat ${seat}`,
    );
    return { seat, playerId, stack: amount };
  });
  return { type: 'hand_result', street: 'complete', ...result, stacks };
}

function playerJoined(seated: Log.PlayerSeated): Announcement {
  return {
    type: 'player_joined',
    seat: seated.seat,
    playerId: seated.playerId,
    player: { id: seated.playerId, name: seated.name, isBot: seated.isBot },
    stack: seated.stack,
    sittingOut: false,
    waitingForBigBlind: seated.waitForBigBlind,
    leaving: false,
    pendingChips: 0,
    timeBankSeconds: seated.timeBankSeconds,
  };
}

/** What everyone is told of an event, given the view before it. */
export function announcementOf(
  view: TableView,
  dealtIn: DealtIn,
  { $case, value }: AnnouncedEvent,
  place: EventPlace,
): Announcement {
  switch ($case) {
    case 'playerActed':
      return playerActed(view, value);
    case 'turnStarted': {
      const { seat, sinceMs: since, deadlineMs: deadline } = value;
      return { type: 'turn_started', seat, playerId: seatIn(view, seat).player.id, since, deadline };
    }
    case 'turnExtended': {
      const { seat, player, timeBankSeconds } = seatIn(view, value.seat);
      return {
        type: 'turn_extended',
        seat,
        playerId: player.id,
        deadline: value.deadlineMs,
        reason: value.spentSeconds > 0 ? 'time_bank' : 'outage',
        timeBankSeconds: timeBankSeconds - value.spentSeconds,
      };
    }
    case 'handStarted':
      return handStarted(value);
    case 'forcedBetsPosted':
      return forcedBets(view, value);
    case 'cardsDealt':
      return cardsDealt(view, value);
    case 'boardDealt':
      return boardDealt(view, value);
    case 'drawStarted':
      return { type: 'draw_started', ...streetContext(view.gameType, value.round) };
    case 'playerDrew':
      return playerDrew(view, value);
    case 'bombPotCalled':
      return { type: 'bomb_pot_called', isCalled: value.isCalled };
    case 'gameChoiceOffered':
      return {
        type: 'game_choice_offered',
        seat: value.seat,
        playerId: value.playerId,
        deadline: value.deadlineMs,
      };
    case 'gameChosen':
      return gameChosen(view, value);
    case 'preferencesSet':
      return playerStatus(view, value.seat, () => ({
        preferences: publicPreferences(present(value.preferences, 'the preferences')),
      }));
    case 'bettingStarted':
      return {
        type: 'betting_started',
        seat: value.seat,
        currentBet: view.currentBet,
        pot: chipsInPlay(view),
      };
    case 'betsGathered':
      return potUpdate(view, value);
    case 'handsShown':
      return showdown(view, value);
    case 'handSettled':
      return handResult(view, value, dealtIn);
    case 'cardsShown':
      return { type: 'cards_shown', ...shownHand(view, value) };
    case 'deckRedrawn':
      return { type: 'deck_redrawn', nextCommitment: publicCommitment(value) };
    case 'statusChanged':
      return { type: 'table_status', status: STATUSES.word(value.status) };
    case 'settingsScheduled':
      return {
        type: 'settings_scheduled',
        settings: publicSettings(present(value.settings, 'the settings')),
      };
    case 'settingsChanged': {
      const settings = present(value.settings, 'the settings');
      const stakes = publicStakes(stakesOf(settings, view.mixedGame?.index ?? 0));
      return { type: 'settings_changed', settings: publicSettings(settings), stakes };
    }
    case 'buyInRequested':
      return { type: 'seat_reserved', seat: value.seat };
    case 'buyInWithdrawn':
    case 'buyInRefused':
    case 'buyInRefunded':
      return { type: 'seat_released', seat: value.releasedSeat };
    case 'playerSeated':
      return playerJoined(value);
    case 'chipsBought':
      return playerStatus(view, value.seat, ({ pendingChips }) => ({
        pendingChips: pendingChips + value.amount,
      }));
    case 'chipsAdded': {
      const { seat, playerId, amount } = value;
      return { type: 'chips_added', seat, playerId, amount, stack: seatIn(view, seat).stack + amount };
    }
    case 'satOut':
      return playerStatus(view, value.seat, () => ({ sittingOut: true, waitingForBigBlind: false }));
    case 'satIn':
      return playerStatus(view, value.seat, () => ({
        sittingOut: false,
        waitingForBigBlind: value.waitForBigBlind,
      }));
    case 'playerLeft': {
      const { seat, playerId, cashOut } = value;
      const reason = LEAVE_REASONS.word(value.reason);
      const transferId =
        cashOut > 0 ? transferIdOf({ log: Log.TABLE_LOG, aggregateId: view.tableId, ...place }) : null;
      return { type: 'player_left', seat, playerId, reason, cashOut, transferId };
    }
    case 'playerReleased': {
      const { seat, playerId } = value;
      const reason = LEAVE_REASONS.word(value.reason);
      return { type: 'player_left', seat, playerId, reason, cashOut: 0, transferId: null };
    }
    case 'leaveBooked':
      return playerStatus(view, value.seat, () => ({
        leaving: true,
        removed: value.reason === Log.LeaveReason.REMOVED,
      }));
  }
}
