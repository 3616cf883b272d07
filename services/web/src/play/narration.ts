import type { HoleCards, PublicEvent, ShownHand, TableStep, TableView } from '@cardroom/client';
import { inReadingOrder } from '../cards/card-order.js';
import { chips } from '../chips/amounts.js';
import { GAME_NAMES, LIMIT_NAMES, stakesWords } from '../games/game-words.js';
import { drawName } from './draws.js';
import { gameWordsAt } from './game-choice.js';
import { awardsOf, HI_LO_WORDS, potName, wholePotsOf } from './outcome.js';
import { knownCards, seatAt, seatOf } from './table-facts.js';

/** One sentence of the play, for the log, the replayer and screen readers. */
export interface Line {
  /** A player's name. It is kept apart so that it can be isolated on the page. */
  who?: string;
  text: string;
  cards?: readonly string[];
  weight?: 'heading' | 'result';
}

export const FORCED_BET_WORDS = {
  small_blind: 'Small blind',
  big_blind: 'Big blind',
  ante: 'Ante',
  button_blind: 'Button blind',
  bring_in: 'Bring-in',
  post: 'Blind',
  straddle: 'Straddle',
};

const STATUS_WORDS = {
  open: 'The table is open.',
  paused: 'The table is paused.',
  closing: 'The table closes after this hand.',
  closed: 'The table is closed.',
};

const BOARD_WORDS: Partial<Record<string, string>> = { flop: 'Flop', turn: 'Turn', river: 'River' };

/** `before` knows the name of a player who has just left. */
export function narrate({ message, view }: TableStep, before: TableView | null): Line[] {
  const who = (seat: number): string =>
    (seatAt(view, seat) ?? (before && seatAt(before, seat)))?.player.name ?? `Seat ${seat}`;
  const shows = (hand: ShownHand): Line => ({
    who: who(hand.seat),
    text: `shows ${madeWords(hand)}`.trimEnd(),
    cards: inReadingOrder(view.gameType, hand.cards),
  });

  switch (message.type) {
    case 'hand_started':
      return openingLines(view);
    case 'table_state':
      return catchingUp(view, before);
    case 'forced_bets':
      return forcedBetLines(message, who);
    case 'hole_cards':
      // A player's cards are sent again with each fresh table state, even when the hand is over.
      return view.result ? [] : holdingLines(message, before, who(message.seat));
    case 'cards_dealt':
      return message.deals.flatMap(({ seat, cards }) => {
        const up = cards.flatMap(({ card, faceUp }) => (faceUp && card ? card : []));
        return up.length > 0 ? { who: who(seat), text: 'is dealt', cards: up } : [];
      });
    case 'community_cards':
      return boardLines(message);
    case 'draw_started':
      return [{ text: drawName(view) }];
    case 'player_acted':
      return [
        ...(message.held ? [{ text: 'The deck has run short, so the discards are shuffled back in.' }] : []),
        { who: who(message.seat), text: actionWords(message) },
      ];
    case 'pot_update': {
      const { returned } = message;
      return returned
        ? [{ who: who(returned.seat), text: `takes back ${chips(returned.amount)} uncalled` }]
        : [];
    }
    case 'showdown':
      return [
        ...message.hands.map(shows),
        ...message.mucked.map((seat) => ({ who: who(seat), text: 'mucks' })),
        ...(message.runItTwice ? [{ text: 'The players run it twice.' }] : []),
      ];
    case 'cards_shown':
      return [shows(message)];
    case 'hand_result':
      return resultLines(view);
    case 'turn_extended':
      return message.reason === 'time_bank' ? [{ who: who(message.seat), text: 'uses the time bank' }] : [];
    case 'player_joined':
      return [{ who: message.player.name, text: `sits down with ${chips(message.stack)}` }];
    case 'player_status':
      return message.removed && before && !seatAt(before, message.seat)?.removed
        ? [{ who: who(message.seat), text: 'is to be removed when this hand is over' }]
        : [];
    case 'chips_added':
      return [{ who: who(message.seat), text: `adds ${chips(message.amount)}` }];
    case 'player_left':
      return [{ who: who(message.seat), text: message.reason === 'removed' ? 'is removed' : 'leaves' }];
    case 'bomb_pot_called':
      return [{ text: message.isCalled ? 'The host calls a bomb pot.' : 'The bomb pot is called off.' }];
    case 'game_choice_offered':
      return [{ who: who(message.seat), text: 'is to choose the next game' }];
    case 'game_chosen':
      return [choiceLine(message, view)];
    case 'table_status':
      return [{ text: STATUS_WORDS[message.status] }];
    case 'settings_changed':
      return [{ text: `The table’s settings have changed: ${stakesWords(view.gameType, message.stakes)}.` }];
    default:
      return [];
  }
}

function openingLines({ handNumber, gameType, stakes, mixedGame, bombPot }: TableView): Line[] {
  // In a mix the limit changes with the game.
  const limit = mixedGame ? `${LIMIT_NAMES[stakes.limit]} ` : '';
  const text = `Hand ${handNumber}: ${limit}${GAME_NAMES[gameType]} ${stakesWords(gameType, stakes)}`;
  const heading: Line = { text, weight: 'heading' };
  if (!bombPot) return [heading];
  const boards = bombPot.boards === 2 ? ' with two boards' : '';
  return [
    heading,
    { text: `Bomb pot${boards}: everyone antes ${chips(bombPot.ante)}, and play starts on the flop.` },
  ];
}

/** Where the hand stands, for someone who has just arrived or has missed a part of it. */
function catchingUp(view: TableView, before: TableView | null): Line[] {
  if (view.handNumber === 0 || view._seq === before?._seq) return [];
  const isNewHand = view.handNumber !== before?.handNumber;
  const hasNewCards = view.board.length > (isNewHand ? 0 : before.board.length);
  const boards = view.boards?.map((cards, index) => ({ text: `Board ${index + 1}`, cards })) ?? [
    { text: 'Board', cards: view.board },
  ];
  return [
    ...(isNewHand ? openingLines(view) : []),
    ...(hasNewCards ? boards : []),
    ...(isNewHand || !before.result ? resultLines(view) : []),
  ];
}

type Event<Type> = Extract<PublicEvent, { type: Type }>;

function madeWords({ second, ...first }: ShownHand): string {
  const namesOf = ({ high, low }: Pick<ShownHand, 'high' | 'low'>): string =>
    [high?.name, low?.name].filter(Boolean).join('; ');
  return second?.high ? `${namesOf(first)} on board 1, and ${namesOf(second)} on board 2` : namesOf(first);
}

function holdingLines(
  { seat, gameType, cards, discarded = [] }: HoleCards,
  before: TableView | null,
  who: string,
): Line[] {
  const seatBefore = before && seatAt(before, seat);
  const thrown = seatBefore ? knownCards(seatBefore).filter((card) => discarded.includes(card)) : [];
  return [
    ...(thrown.length > 0 ? [{ who, text: 'discards', cards: inReadingOrder(gameType, thrown) }] : []),
    { who, text: 'holds', cards: inReadingOrder(gameType, cards) },
  ];
}

function boardLines({ street, cards, boards }: Event<'community_cards'>): Line[] {
  const text = BOARD_WORDS[street] ?? 'Shared card';
  if (!boards) return [{ text, cards }];
  return boards.map((board, index) => ({
    text: `${text}, board ${index + 1}`,
    cards: board.slice(-cards.length),
  }));
}

function choiceLine({ index, playerId }: Event<'game_chosen'>, view: TableView): Line {
  const game = view.mixedGame ? gameWordsAt(view.mixedGame, index) : '';
  const who = seatOf(view, playerId ?? undefined)?.player.name;
  return who ? { who, text: `chooses ${game}` } : { text: `Nobody chose in time, so the game is ${game}.` };
}

function forcedBetLines({ bets }: Event<'forced_bets'>, who: (seat: number) => string): Line[] {
  const antes = bets.filter(({ type }) => type === 'ante');
  const anteTotal = antes.reduce((sum, { amount }) => sum + amount, 0);
  const posts = bets
    .filter(({ type }) => type !== 'ante' || antes.length === 1)
    .map(({ seat, type, amount }) => ({
      who: who(seat),
      text: `posts the ${FORCED_BET_WORDS[type].toLowerCase()}, ${chips(amount)}`,
    }));
  return antes.length > 1
    ? [{ text: `${antes.length} players ante, ${chips(anteTotal)} in all` }, ...posts]
    : posts;
}

function actionWords({ action, amount, paid, allIn, timedOut, count }: Event<'player_acted'>): string {
  const words = {
    fold: 'folds',
    check: 'checks',
    draw: count ? `draws ${count}` : 'stands pat',
    call: `calls ${chips(paid)}`,
    bet: `bets ${chips(amount)}`,
    raise: `raises to ${chips(amount)}`,
  }[action];
  return `${timedOut ? 'runs out of time and ' : ''}${words}${allIn && action !== 'draw' ? ' and is all in' : ''}`;
}

function resultLines(view: TableView): Line[] {
  const voided = view.result?.voided;
  if (voided)
    return [{ text: `The hand is void, and all bets are returned: ${voided.reason}`, weight: 'result' }];
  const rake = view.result?.rake ?? 0;
  const pots = wholePotsOf(view);
  const wins = pots.flatMap((halves, index) =>
    halves.flatMap((pot) =>
      awardsOf(view, [pot]).map(({ name, half, board, amount, hand }): Line => {
        const from = pots.length > 1 ? ` from the ${potName(index, pots.length)}` : '';
        const on = board ? ` on board ${board}` : '';
        const division = pot.hiLo ? ` (${half}; ${HI_LO_WORDS[pot.hiLo].toLowerCase()})` : '';
        const text = `wins ${chips(amount)}${from}${on}${hand ? `: ${hand.name}` : ''}${division}`;
        // The marks on the table cannot say which board a player's own card played on.
        return { who: name, text, weight: 'result', ...(board && hand && { cards: hand.cards }) };
      }),
    ),
  );
  return rake > 0 ? [...wins, { text: `Rake ${chips(rake)}` }] : wins;
}
