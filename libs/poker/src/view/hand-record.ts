import { type Card, cardText } from '@cardroom/cards';
import {
  type CardsDrawn,
  type Entrant,
  type ForcedBetsPosted,
  type PlayerActed,
  type PlayerDrew,
  type ShownHand,
  type TableEvent,
} from '@cardroom/contracts/table';
import type {
  HandRecord,
  RecordedAction,
  RecordedDraw,
  RecordedForcedBet,
  RecordedPlayer,
  RecordedStreet,
} from '@cardroom/hand-history';
import { type HandEvent, present } from '../event.js';
import { applyToHand } from '../hand/apply.js';
import { clockwiseFrom } from '../hand/clockwise.js';
import { isAnte } from '../hand/forced-bets.js';
import { type Hand, NO_SEAT, playerAt, UNSEEN, variantIn, type Writable } from '../hand/hand.js';
import { winningsOf } from '../hand/settlement.js';
import { nextToAct } from '../hand/turn-order.js';
import { isFaceUp, streetOf } from '../hand/variants.js';
import { handStartedBy } from '../table/apply.js';
import { ACTIONS, FORCED_BETS } from '../vocabulary.js';
import { storyOf, type StoryViewer } from './hand-story.js';
import { publicBombPot, publicCards, publicResult, publicStakes } from './public-values.js';

function textOf(card: Card): string | null {
  return card === UNSEEN ? null : cardText(card);
}

/** `hand` is as it was before the action. */
function recordedAction(hand: Hand, { seat, action, amount, paid, timedOut }: PlayerActed): RecordedAction {
  const type = ACTIONS.word(action);
  if (type === 'draw') throw new RangeError('A draw has an event of its own.');
  if (type === 'check') return { type, seat, timedOut };
  if (type !== 'fold') return { type, seat, amount, paid, allIn: playerAt(hand, seat).stack === paid };
  const outOfTurn = hand.phase === 'drawing' || (hand.turn ?? nextToAct(hand))?.seat !== seat;
  return { type, seat, outOfTurn, timedOut };
}

function recordedDraw({ seat, count, timedOut }: PlayerDrew): RecordedDraw {
  const unseen = (): null[] => new Array<null>(count).fill(null);
  return { type: 'draw', seat, discarded: unseen(), cards: unseen(), timedOut };
}

/** A draw's cards follow it in an event of their own, which only the drawer's story has. */
function nameDrawnCards(actions: RecordedAction[], { discarded, cards }: CardsDrawn): void {
  const draw = actions.pop();
  if (draw?.type !== 'draw') throw new RangeError('Drawn cards must follow a draw.');
  actions.push({ ...draw, discarded: discarded.map(cardText), cards: cards.map(cardText) });
}

function recordedShow({ seat, cards }: ShownHand): RecordedAction {
  return { type: 'show', seat, cards: cards.map(cardText), high: null, low: null };
}

/** Names what a shown hand came to in the end, if there was a showdown. */
function withMadeHands(hand: Hand, action: RecordedAction): RecordedAction {
  if (action.type !== 'show' || hand.phase !== 'showdown') return action;
  const { cards } = playerAt(hand, action.seat);
  const { high, low, second } = publicCards(
    hand.variant,
    hand.round,
    cards,
    hand.board,
    hand.secondBoard?.cards,
  );
  return { ...action, high, low, ...(second && { second }) };
}

/** The beaten hands are mucked where their turn to show came. */
function recordedShowdown(hands: readonly ShownHand[], mucked: readonly number[]): RecordedAction[] {
  const entries = [
    ...hands.map(recordedShow),
    ...mucked.map((seat): RecordedAction => ({ type: 'muck', seat })),
  ].sort((a, b) => a.seat - b.seat);
  return clockwiseFrom(entries, (hands[0]?.seat ?? NO_SEAT) - 1);
}

type Posted = RecordedForcedBet | RecordedAction;

function recordedPosts(hand: Hand, { bets }: ForcedBetsPosted): Posted[] {
  const stacks = new Map(hand.players.map(({ seat, stack }) => [seat, stack]));
  return bets.map(({ seat, kind, amount }) => {
    const stack = (stacks.get(seat) ?? 0) - amount;
    stacks.set(seat, stack);
    const type = FORCED_BETS.word(kind);
    const allIn = stack === 0;
    return type === 'bring_in'
      ? { type, seat, amount, paid: amount, allIn }
      : { type, seat, amount, dead: isAnte(kind), allIn };
  });
}

/** What an event adds to the record, given the hand before it. */
function entriesFor(hand: Hand, { $case, value }: HandEvent): Posted[] {
  switch ($case) {
    case 'forcedBetsPosted':
      return recordedPosts(hand, value);
    case 'playerActed':
      return [recordedAction(hand, value)];
    case 'playerDrew':
      return [recordedDraw(value)];
    case 'betsGathered':
      return value.returned
        ? [{ type: 'return', seat: value.returned.seat, amount: value.returned.amount }]
        : [];
    case 'handsShown':
      return recordedShowdown(value.hands, value.mucked);
    case 'cardsShown':
      return [recordedShow(value)];
    default:
      return [];
  }
}

/** The latest street's cards, once the viewer's own have followed the open deal. */
function dealsOf(hand: Hand): RecordedStreet['deals'] {
  const variant = variantIn(hand);
  const { down, up } = streetOf(variant, hand.round);
  return hand.players
    .filter(({ folded }) => !folded)
    .map(({ seat, cards }) => ({
      seat,
      cards: cards
        .map((card, place) => ({ card: textOf(card), faceUp: isFaceUp(variant, place) }))
        .slice(-down - up),
    }));
}

function recordedPlayer(hand: Hand, { seat, playerId, name, stack }: Entrant): RecordedPlayer {
  const player = playerAt(hand, seat);
  const { gross, rake } = winningsOf(hand.result?.pots ?? [], seat);
  const won = gross - rake;
  return {
    id: playerId,
    name,
    seat,
    startingStack: stack,
    endingStack: player.stack,
    cards: player.cards.map(textOf),
    invested: stack + won - player.stack,
    gross,
    won,
  };
}

type StreetDraft = Writable<RecordedStreet> & { actions: RecordedAction[] };

/** The street that an event begins, if it begins one. */
function streetBegunBy(hand: Hand, { $case, value }: HandEvent): StreetDraft | undefined {
  if ($case !== 'cardsDealt' && $case !== 'boardDealt' && $case !== 'drawStarted') return undefined;
  const dealt = $case === 'boardDealt' ? value : undefined;
  return {
    street: streetOf(variantIn(hand), value.round).name,
    board: dealt?.cards.map(cardText) ?? [],
    ...(dealt?.second && { secondBoard: dealt.second.cards.map(cardText) }),
    deals: [],
    actions: [],
  };
}

/** A hand's history, holding only what the viewer saw. A hand that is not over has no winners yet. */
export function recordOf(
  tableId: string,
  handEvents: readonly TableEvent[],
  viewer: StoryViewer,
): HandRecord {
  const { started, events, settled } = storyOf(handEvents, viewer);
  const {
    name: tableName,
    maxPlayers,
    tournamentId,
    tournamentTerms,
  } = present(started.settings, "the hand's settings");
  const hand = handStartedBy(started);
  const forcedBets: RecordedForcedBet[] = [];
  const streets: StreetDraft[] = [];
  for (const event of events) {
    for (const entry of entriesFor(hand, event)) {
      if ('dead' in entry) forcedBets.push(entry);
      else present(streets.at(-1), 'the first deal').actions.push(entry);
    }
    applyToHand(hand, event);
    const begun = streetBegunBy(hand, event);
    if (begun) streets.push(begun);
    if (event.$case === 'cardsDrawn')
      nameDrawnCards(present(streets.at(-1), 'the draw').actions, event.value);
    if (event.$case === 'cardsDealt' || event.$case === 'holeCardsDealt') {
      present(streets.at(-1), 'the first deal').deals = dealsOf(hand);
    }
  }
  const players = started.players.map((entrant) => recordedPlayer(hand, entrant));
  const result = settled && publicResult(hand.variant, settled, (seat) => playerAt(hand, seat));
  return {
    formatVersion: 1,
    handId: `${tableId}-${hand.number}`,
    tableId,
    tableName,
    tournament:
      tournamentId === undefined
        ? null
        : { id: tournamentId, ...present(tournamentTerms, "the tournament's terms") },
    handNumber: hand.number,
    startedAt: started.atMs,
    viewerId: typeof viewer === 'string' ? viewer : null,
    gameType: hand.variant,
    stakes: publicStakes(hand.stakes),
    raiseCap: hand.stakes.raiseCap,
    rakeRule: { ...hand.rakeRule },
    maxPlayers,
    button: hand.button === NO_SEAT ? null : hand.button,
    ...(hand.bombPot && { bombPot: publicBombPot(hand.bombPot) }),
    players,
    forcedBets,
    streets: streets.map((street) => ({
      ...street,
      actions: street.actions.map((action) => withMadeHands(hand, action)),
    })),
    board: hand.board.map(cardText),
    ...(hand.secondBoard && { boards: [hand.board.map(cardText), hand.secondBoard.cards.map(cardText)] }),
    pots: result?.pots ?? [],
    winners: result?.winners ?? [],
    totalPot: players.reduce((sum, { invested }) => sum + invested, 0),
    rakeThisHand: result?.rake ?? 0,
  };
}
