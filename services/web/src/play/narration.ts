import type { PublicEvent, ShownHand, TableStep, TableView } from '@cardroom/client';
import { chips } from '../chips/amounts.js';
import { GAME_NAMES, stakesWords } from '../games/game-words.js';
import { awardsOf, HI_LO_WORDS, potName } from './outcome.js';
import { seatAt } from './reading.js';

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
  const shows = ({ seat, cards, high, low }: ShownHand): Line => {
    const names = [high?.name, low?.name].filter(Boolean).join('; ');
    return { who: who(seat), text: names ? `shows ${names}` : 'shows', cards };
  };

  switch (message.type) {
    case 'hand_started':
      return [headingOf(view)];
    case 'table_state':
      return catchingUp(view, before);
    case 'forced_bets':
      return forcedBetLines(message, who);
    case 'hole_cards':
      // They are sent again with each fresh state, which may be of a hand that is over.
      return view.result ? [] : [{ who: who(message.seat), text: 'holds', cards: message.cards }];
    case 'cards_dealt':
      return message.deals.flatMap(({ seat, cards }) => {
        const up = cards.flatMap(({ card, faceUp }) => (faceUp && card ? card : []));
        return up.length > 0 ? { who: who(seat), text: 'is dealt', cards: up } : [];
      });
    case 'community_cards':
      return [{ text: BOARD_WORDS[message.street] ?? 'Shared card', cards: message.cards }];
    case 'player_acted':
      return [{ who: who(message.seat), text: actionWords(message) }];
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
    case 'table_status':
      return [{ text: STATUS_WORDS[message.status] }];
    case 'settings_changed':
      return [{ text: `The table’s settings have changed: ${stakesWords(view.gameType, message.stakes)}.` }];
    default:
      return [];
  }
}

function headingOf({ handNumber, gameType, stakes }: TableView): Line {
  return {
    text: `Hand ${handNumber}: ${GAME_NAMES[gameType]} ${stakesWords(gameType, stakes)}`,
    weight: 'heading',
  };
}

/** Where the hand stands, for someone who has just arrived or has missed a part of it. */
function catchingUp(view: TableView, before: TableView | null): Line[] {
  if (view.handNumber === 0 || view._seq === before?._seq) return [];
  const isNewHand = view.handNumber !== before?.handNumber;
  const hasNewCards = view.board.length > (isNewHand ? 0 : before.board.length);
  return [
    ...(isNewHand ? [headingOf(view)] : []),
    ...(hasNewCards ? [{ text: 'Board', cards: view.board }] : []),
    ...(isNewHand || !before.result ? resultLines(view) : []),
  ];
}

type Event<Type> = Extract<PublicEvent, { type: Type }>;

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
  return `${timedOut ? 'runs out of time and ' : ''}${words}${allIn ? ' and is all in' : ''}`;
}

function resultLines(view: TableView): Line[] {
  const voided = view.result?.voided;
  if (voided)
    return [{ text: `The hand is void, and all bets are returned: ${voided.reason}`, weight: 'result' }];
  const { pots = [], rake = 0 } = view.result ?? {};
  const wins = pots.flatMap((pot, index) =>
    awardsOf(view, [pot]).map(({ name, half, amount, hand }): Line => {
      const from = pots.length > 1 ? ` from the ${potName(index, pots.length)}` : '';
      const division = pot.hiLo ? ` (${half}; ${HI_LO_WORDS[pot.hiLo].toLowerCase()})` : '';
      const text = `wins ${chips(amount)}${from}${hand ? `: ${hand.name}` : ''}${division}`;
      return { who: name, text, weight: 'result' };
    }),
  );
  return rake > 0 ? [...wins, { text: `Rake ${chips(rake)}` }] : wins;
}
