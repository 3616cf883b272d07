import { cardText } from '@cardroom/cards';
import type { EventPlace } from '@cardroom/contracts';
import type {
  ActionRequired,
  HoleCards,
  Prompt,
  PublicEvent,
  TableContext,
  TableMessage,
  TableView,
} from '@cardroom/contracts/api';
import type { CardsDrawn, HoleCardsDealt, TableEvent } from '@cardroom/contracts/table';
import { type PokerEvent, present } from '../event.js';
import { discardsOf } from '../hand/draw.js';
import { playerAt, UNSEEN, variantIn } from '../hand/hand.js';
import { isFaceUp } from '../hand/variants.js';
import { announced, isForHolder } from '../table/announced.js';
import { tableDecider } from '../table/decider.js';
import { publicCommitment } from '../table/next-deck.js';
import { type TableState, UNOPENED } from '../table/state.js';
import { announcementOf, type DealtIn } from './announcements.js';
import { publicPrompt } from './public-values.js';
import { reduceView, withHoleCards } from './reduce-view.js';
import { spectatorView } from './table-view.js';

type OwnCards = Pick<HoleCards, 'cards' | 'discarded'>;

/**
 * Everything that any viewer of a table may be told: the public view and each player's own cards. It never holds the
 * deck.
 */
export interface TableFeed {
  /** As a spectator sees it. */
  readonly view: TableView;
  /** By player id: the face-down cards of those still seated. */
  readonly holeCards: Readonly<Record<string, OwnCards>>;
  readonly prompt: (Prompt & { readonly playerId: string }) | null;
  readonly dealtIn: DealtIn;
  /** The players whom the table shuts out. No viewer is told who they are. */
  readonly barred: readonly string[];
}

export interface Addressed {
  /** A player's id; absent when the message is for everyone. */
  readonly to?: string;
  readonly message: TableMessage;
}

interface FeedStep {
  readonly feed: TableFeed;
  readonly messages: readonly Addressed[];
}

export function feedOf(tableId: string, table: TableState): TableFeed {
  const view = spectatorView(tableId, table);
  const { hand, barred } = table;
  if (hand === null) return { view, holeCards: {}, prompt: null, dealtIn: [], barred };
  const holeCards = table.seats
    .filter(({ inHand }) => inHand)
    .map(({ seat, playerId }) => {
      const down = playerAt(hand, seat).cards.filter((_, place) => !isFaceUp(variantIn(hand), place));
      const cards = down.includes(UNSEEN) ? [] : down.map(cardText);
      const discarded = discardsOf(hand, seat).map(cardText);
      return [playerId, discarded.length > 0 ? { cards, discarded } : { cards }] as const;
    });
  return {
    view,
    holeCards: Object.fromEntries(holeCards.filter(([, { cards }]) => cards.length > 0)),
    prompt: hand.turn && { ...publicPrompt(hand.turn), playerId: playerAt(hand, hand.turn.seat).playerId },
    dealtIn: hand.players.map(({ seat, playerId }) => ({ seat, playerId })),
    barred,
  };
}

function contextOf({ tableId, handNumber, gameType, street, bettingRound }: TableView): TableContext {
  return { tableId, handNumber, gameType, street, bettingRound };
}

function cardsHeldBy({ holeCards }: TableFeed, playerId: string): OwnCards | undefined {
  return Object.hasOwn(holeCards, playerId) ? holeCards[playerId] : undefined;
}

export function holeCardsFor(feed: TableFeed, playerId: string): HoleCards | undefined {
  const { view } = feed;
  const own = cardsHeldBy(feed, playerId);
  const seat = view.seats.find(({ player }) => player.id === playerId)?.seat;
  if (own === undefined || seat === undefined) return undefined;
  return { type: 'hole_cards', ...contextOf(view), _seq: view._seq, seat, ...own };
}

export function promptFor({ view, prompt }: TableFeed, playerId: string): ActionRequired | undefined {
  if (prompt?.playerId !== playerId || view.actor === null) return undefined;
  const { turn, deadline, legal } = prompt;
  const { tableId, handNumber, gameType, street, bettingRound, _seq, actor } = view;
  return {
    type: 'action_required',
    tableId,
    handNumber,
    gameType,
    street,
    bettingRound,
    _seq,
    seat: actor.seat,
    turn,
    deadline,
    legal,
  };
}

/** The spectator's view, with the viewer's own cards added. */
export function viewFor(feed: TableFeed, playerId: string | undefined): TableView {
  const own = playerId === undefined ? undefined : holeCardsFor(feed, playerId);
  return own ? { ...feed.view, seats: withHoleCards(feed.view, own.seat, own.cards) } : feed.view;
}

function cardsAfter({ cards, discarded = [] }: OwnCards, dealt: HoleCardsDealt | CardsDrawn): OwnCards {
  const taken = dealt.cards.map(cardText);
  if (!('discarded' in dealt)) return { cards: [...cards, ...taken] };
  const thrown = dealt.discarded.map(cardText);
  return {
    cards: [...cards.filter((card) => !thrown.includes(card)), ...taken],
    discarded: [...discarded, ...thrown],
  };
}

function dealHoleCards(before: TableFeed, dealt: HoleCardsDealt | CardsDrawn): FeedStep {
  const { playerId } = dealt;
  const held = cardsAfter(cardsHeldBy(before, playerId) ?? { cards: [] }, dealt);
  const feed = { ...before, holeCards: { ...before.holeCards, [playerId]: held } };
  const message = present(holeCardsFor(feed, playerId), 'the holder of the hole cards');
  return { feed, messages: [{ to: playerId, message }] };
}

/** The feed after a public event, which has made `view`. */
function following(feed: TableFeed, view: TableView, { $case, value }: PokerEvent): TableFeed {
  const { holeCards, dealtIn, barred } = feed;
  const prompt = view.actor && feed.prompt;
  switch ($case) {
    case 'turnStarted': {
      const { playerId } = present(view.actor, 'the actor');
      const { turn, deadline, legal } = publicPrompt(value);
      return { view, holeCards, prompt: { turn, deadline, legal, playerId }, dealtIn, barred };
    }
    case 'turnExtended':
      return {
        view,
        holeCards,
        prompt: prompt && { ...prompt, deadline: value.deadlineMs },
        dealtIn,
        barred,
      };
    case 'handStarted':
      return {
        view,
        holeCards: {},
        prompt,
        dealtIn: value.players.map(({ seat, playerId }) => ({ seat, playerId })),
        barred,
      };
    case 'playerLeft':
    case 'playerReleased': {
      const others = Object.entries(holeCards).filter(([playerId]) => playerId !== value.playerId);
      return { view, holeCards: Object.fromEntries(others), prompt, dealtIn, barred };
    }
    default:
      return { view, holeCards, prompt, dealtIn, barred };
  }
}

/** One logged event, as the messages that it causes, in the order in which to send them. */
export function advanceFeed(
  before: TableFeed,
  logged: TableEvent,
  place: EventPlace,
  atMs: number,
): FeedStep {
  const event = present(logged.event, 'an event that this version knows');
  const { tableId, _seq } = before.view;
  if (isForHolder(event)) return dealHoleCards(before, event.value);
  if (event.$case === 'tableOpened') {
    return { feed: feedOf(tableId, tableDecider.evolve(UNOPENED, logged, place)), messages: [] };
  }
  // This event is in the commit that opens the table, so nobody is watching yet.
  if (event.$case === 'deckCommitted') {
    const view = { ...before.view, nextCommitment: publicCommitment(event.value) };
    return { feed: { ...before, view }, messages: [] };
  }
  if (event.$case === 'playerBarred') {
    return { feed: { ...before, barred: [...before.barred, event.value.playerId] }, messages: [] };
  }
  if (event.$case === 'playerUnbarred') {
    const barred = before.barred.filter((playerId) => playerId !== event.value.playerId);
    return { feed: { ...before, barred }, messages: [] };
  }
  const told = announced(event);
  if (told === undefined) return { feed: before, messages: [] };

  const announcement = announcementOf(before.view, before.dealtIn, told, place);
  // `Object.assign` is several times quicker than spreads, and this runs for every event.
  const message: PublicEvent = Object.assign(contextOf(before.view), announcement, {
    _seq: _seq + 1,
    _ts: atMs,
  });
  const feed = following(before, reduceView(before.view, message), event);
  const to =
    event.$case === 'turnStarted' || event.$case === 'turnExtended' ? feed.prompt?.playerId : undefined;
  const prompt = to === undefined ? undefined : promptFor(feed, to);
  return { feed, messages: prompt ? [{ message }, { to, message: prompt }] : [{ message }] };
}
