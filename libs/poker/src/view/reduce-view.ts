import type { PublicEvent, SeatView, ShownHand, TableMessage, TableView } from '@cardroom/contracts/api';

type Message<Type extends PublicEvent['type']> = Extract<PublicEvent, { type: Type }>;

/** How a seat looks when it has no part in the hand. */
export const OUT_OF_HAND = {
  bet: 0,
  inHand: false,
  folded: false,
  allIn: false,
  cards: [],
  forcedBets: [],
  lastAction: null,
} satisfies Partial<SeatView>;

/** Takes away a field that a snapshot would leave out. */
function dropped(view: TableView, key: 'boards' | 'bombPot' | 'isBombPotCalled'): Partial<TableView> {
  return view[key] === undefined ? {} : { [key]: undefined };
}

function changeSeats(view: TableView, change: (seat: SeatView) => Partial<SeatView> | undefined): SeatView[] {
  return view.seats.map((seat) => {
    const changes = change(seat);
    return changes ? Object.assign({ ...seat }, changes) : seat;
  });
}

function changeSeat(view: TableView, at: number, change: (seat: SeatView) => Partial<SeatView>): SeatView[] {
  return changeSeats(view, (seat) => (seat.seat === at ? change(seat) : undefined));
}

type PlayerStatus = Omit<SeatView, 'seat' | 'player' | 'stack' | 'draws' | keyof typeof OUT_OF_HAND>;

/** Picks the status fields out of a message or a seat. */
export function playerStatusIn(whole: PlayerStatus): PlayerStatus {
  const { sittingOut, waitingForBigBlind, leaving, removed, pendingChips, timeBankSeconds, preferences } =
    whole;
  return {
    sittingOut,
    waitingForBigBlind,
    leaving,
    ...(removed && { removed }),
    pendingChips,
    timeBankSeconds,
    ...(preferences && { preferences }),
  };
}

/** The bet of a player who has gone lies with the last pot until the bets are gathered. */
export function withAbandonedBet(view: Pick<TableView, 'pots' | 'seats'>, amount: number): TableView['pots'] {
  if (amount === 0) return view.pots;
  const seats = view.seats.filter((seat) => seat.inHand && !seat.folded).map(({ seat }) => seat);
  const last = view.pots.at(-1) ?? { amount: 0, seats };
  return [...view.pots.slice(0, -1), { amount: last.amount + amount, seats: last.seats }];
}

/** Writes a viewer's own face-down cards into a seat. */
export function withHoleCards(view: TableView, at: number, holeCards: readonly string[]): SeatView[] {
  return changeSeat(view, at, ({ cards }) => {
    let next = 0;
    return {
      cards: cards.map((dealt) =>
        dealt.faceUp ? dealt : { card: holeCards[next++] ?? dealt.card, faceUp: false },
      ),
    };
  });
}

function turnedOver({ cards }: SeatView, hand: ShownHand): Partial<SeatView> {
  return { cards: cards.map(({ card, faceUp }, at) => ({ card: hand.cards[at] ?? card, faceUp })) };
}

function afterForcedBets(view: TableView, { bets }: Message<'forced_bets'>): Partial<TableView> {
  const seats = changeSeats(view, (seat) => {
    const own = bets.filter((bet) => bet.seat === seat.seat);
    const stack = own.at(-1)?.stack ?? seat.stack;
    return {
      stack,
      allIn: seat.inHand && stack === 0,
      bet: own.reduce((sum, { type, amount }) => (type === 'ante' ? sum : sum + amount), seat.bet),
      forcedBets: [...seat.forcedBets, ...own.map(({ type }) => type)],
    };
  });
  const antes = bets.reduce((sum, { type, amount }) => (type === 'ante' ? sum + amount : sum), 0);
  return { seats, pots: withAbandonedBet({ pots: view.pots, seats }, antes) };
}

function afterAction(view: TableView, message: Message<'player_acted'>): Partial<TableView> {
  const { seat, action, amount, stack, allIn, count } = message;
  if (count !== undefined) {
    const seats = changeSeat(view, seat, ({ draws = [] }) => ({
      lastAction: action,
      draws: [...draws, count],
    }));
    return { seats, actor: null };
  }
  const folded = action === 'fold';
  return {
    seats: changeSeat(view, seat, () => ({ stack, bet: amount, allIn, folded, lastAction: action })),
    currentBet: Math.max(view.currentBet, amount),
    actor: view.actor?.seat === seat ? null : view.actor,
    pots: folded
      ? view.pots.map((pot) => ({ amount: pot.amount, seats: pot.seats.filter((at) => at !== seat) }))
      : view.pots,
  };
}

function afterHandStart(view: TableView, message: Message<'hand_started'>): Partial<TableView> {
  const { button, stakes, mixedGame, nextCommitment, players, bombPot } = message;
  const seats = changeSeats(view, (seat) => {
    const dealt = players.find((player) => player.seat === seat.seat);
    const out = seat.draws ? { ...OUT_OF_HAND, draws: undefined } : OUT_OF_HAND;
    return dealt ? { ...out, inHand: true, stack: dealt.stack, waitingForBigBlind: false } : out;
  });
  return {
    button,
    stakes,
    mixedGame,
    nextCommitment,
    seats,
    board: [],
    pots: [],
    shown: [],
    result: null,
    ...(bombPot?.boards === 2 ? { boards: [[], []] } : dropped(view, 'boards')),
    ...(bombPot ? { bombPot, ...dropped(view, 'isBombPotCalled') } : dropped(view, 'bombPot')),
  };
}

function changesBy(view: TableView, message: PublicEvent): Partial<TableView> {
  switch (message.type) {
    case 'table_status':
      return { status: message.status };
    case 'deck_redrawn':
      return { nextCommitment: message.nextCommitment };
    case 'bomb_pot_called':
      return { isBombPotCalled: message.isCalled || undefined };
    case 'game_choice_offered': {
      const { seat, playerId, deadline } = message;
      return { mixedGame: view.mixedGame && { ...view.mixedGame, chooser: { seat, playerId, deadline } } };
    }
    case 'game_chosen': {
      const { index: nextIndex, next, nextCommitment } = message;
      return {
        mixedGame: view.mixedGame && { ...view.mixedGame, nextIndex, next, chooser: undefined },
        nextCommitment,
      };
    }
    case 'settings_scheduled':
      return { nextSettings: message.settings };
    case 'settings_changed':
      return { settings: message.settings, stakes: message.stakes, nextSettings: null };
    case 'seat_reserved':
      return { reservedSeats: [...view.reservedSeats, message.seat].sort((a, b) => a - b) };
    case 'seat_released':
      return { reservedSeats: view.reservedSeats.filter((seat) => seat !== message.seat) };
    case 'player_joined': {
      const { seat, player, stack } = message;
      const joined = { seat, player, stack, ...playerStatusIn(message), ...OUT_OF_HAND };
      return {
        seats: [...view.seats, joined].sort((a, b) => a.seat - b.seat),
        reservedSeats: view.reservedSeats.filter((reserved) => reserved !== seat),
      };
    }
    case 'player_status':
      return { seats: changeSeat(view, message.seat, () => playerStatusIn(message)) };
    case 'chips_added':
      return { seats: changeSeat(view, message.seat, () => ({ stack: message.stack, pendingChips: 0 })) };
    case 'player_left':
      return {
        seats: view.seats.filter(({ seat }) => seat !== message.seat),
        pots: withAbandonedBet(view, view.seats.find(({ seat }) => seat === message.seat)?.bet ?? 0),
      };
    case 'hand_started':
      return afterHandStart(view, message);
    case 'forced_bets':
      return { ...afterForcedBets(view, message), currentBet: message.currentBet };
    case 'cards_dealt':
      return {
        seats: changeSeats(view, ({ seat, cards }) => {
          const deal = message.deals.find((dealt) => dealt.seat === seat);
          return deal && { cards: [...cards, ...deal.cards] };
        }),
      };
    case 'community_cards':
      return message.boards
        ? { board: message.allCards, boards: message.boards }
        : { board: message.allCards };
    case 'draw_started':
      return {};
    case 'betting_started':
      return { currentBet: message.currentBet };
    case 'turn_started': {
      const { seat, playerId, since, deadline } = message;
      return { actor: { seat, playerId, since, deadline } };
    }
    case 'turn_extended':
      return {
        actor: view.actor && { ...view.actor, deadline: message.deadline },
        seats: changeSeat(view, message.seat, () => ({ timeBankSeconds: message.timeBankSeconds })),
      };
    case 'player_acted':
      return afterAction(view, message);
    case 'pot_update': {
      const { pots, returned } = message;
      const seats = changeSeats(view, ({ seat, stack, allIn }) => {
        const back = returned?.seat === seat ? returned.amount : 0;
        return { bet: 0, lastAction: null, stack: stack + back, allIn: allIn && back === 0 };
      });
      return { seats, pots, currentBet: 0, actor: null };
    }
    case 'showdown':
      return {
        ...(message.runItTwice && { boards: [view.board, view.board] }),
        shown: message.hands,
        seats: changeSeats(view, (seat) => {
          if (message.mucked.includes(seat.seat)) return { folded: true };
          const hand = message.hands.find((shown) => shown.seat === seat.seat);
          return hand && turnedOver(seat, hand);
        }),
      };
    case 'hand_result': {
      const { winners, pots, rake, stacks, boards, voided } = message;
      const seats = changeSeats(view, (seat) => {
        const settled = stacks.find((stack) => stack.seat === seat.seat);
        return settled && seat.inHand ? { stack: settled.stack, allIn: false } : undefined;
      });
      return {
        seats,
        pots: [],
        result: { winners, pots, rake, ...(boards && { boards }), ...(voided && { voided }) },
      };
    }
    case 'cards_shown': {
      const { seat, playerId, cards, high, low, second } = message;
      const hand = { seat, playerId, cards, high, low, ...(second && { second }) };
      return { shown: [...view.shown, hand], seats: changeSeat(view, seat, (at) => turnedOver(at, hand)) };
    }
  }
}

/**
 * A view after one more message. Public events must come in order, each once; a repeated one is ignored.
 * A `table_state` replaces the view.
 */
export function reduceView(view: TableView, message: TableMessage): TableView {
  switch (message.type) {
    case 'table_state': {
      const snapshot: TableView & { type?: string } = { ...message };
      delete snapshot.type;
      return snapshot;
    }
    case 'action_required':
      return view;
    case 'hole_cards':
      if (message.handNumber !== view.handNumber) return view;
      return { ...view, seats: withHoleCards(view, message.seat, message.cards) };
    default: {
      if (message._seq <= view._seq) return view;
      const { _seq, handNumber, gameType, street, bettingRound } = message;
      const context = { _seq, handNumber, gameType, street, bettingRound };
      return Object.assign({ ...view }, changesBy(view, message), context);
    }
  }
}
