import type { HandProof } from '@cardroom/contracts/api';
import type { TableEvent } from '@cardroom/contracts/table';
import { hasDraws } from '@cardroom/contracts/variants';
import { type CommittedDeck, dealtFrom, hexOf, openDeal, type SeenDeal } from '@cardroom/fairness';
import { cardText } from '@cardroom/cards';
import { type HandEvent, present } from '../event.js';
import { applyToHand } from '../hand/apply.js';
import { discardsOf } from '../hand/draw.js';
import { type Hand, playerAt, UNSEEN, variantIn } from '../hand/hand.js';
import { handStartedBy } from '../table/apply.js';
import { publicCommitment } from '../table/next-deck.js';
import { storyOf, type StoryViewer } from './hand-story.js';
import { publicTrail } from './public-values.js';

/** Nobody is told in which draw a shown card came, so it is looked for among those that the deck gave that player. */
function drawGameSeen(
  hand: Hand,
  events: readonly HandEvent[],
  deck: CommittedDeck,
  seeds: readonly string[],
): Pick<SeenDeal, 'hands' | 'draws'> {
  const draws = (hand.draws ?? []).map((draw) => ({
    round: draw.round,
    seat: draw.seat,
    count: draw.cards.length,
    ...publicTrail(draw),
  }));
  const places = hand.players.map(({ seat, cards }) => ({
    seat,
    cards: [...cards, ...discardsOf(hand, seat)],
  }));
  const hands = dealtFrom(hand.variant, deck, seeds, { hands: places, board: [], draws }).map(
    ({ seat, cards }) => {
      const told = events.flatMap(({ $case, value }) =>
        ($case === 'holeCardsDealt' || $case === 'cardsDrawn') && value.seat === seat ? value.cards : [],
      );
      if (told.length > 0)
        return { seat, cards: told.map(cardText), discarded: discardsOf(hand, seat).map(cardText) };
      const shown = playerAt(hand, seat).cards.flatMap((card) => (card === UNSEEN ? [] : cardText(card)));
      const seen = cards.map(({ card }) => (shown.includes(card) ? card : null));
      if (!shown.every((card) => seen.includes(card)))
        throw new Error(`Seat ${seat} showed a card that it was not dealt.`);
      return { seat, cards: seen };
    },
  );
  return { hands, draws };
}

/** Opens just the cards that are in the viewer's own story of the hand. Throws if `deck` did not deal them. */
export function proofOf(
  tableId: string,
  handEvents: readonly TableEvent[],
  viewer: StoryViewer,
  deck: CommittedDeck,
): HandProof {
  const { started, events } = storyOf(handEvents, viewer);
  const { commitment, seeds: given } = present(started.basis, "the hand's commitment");
  if (publicCommitment(present(commitment, "the hand's commitment")).root !== deck.commitment.root)
    throw new Error('The secret does not give the deck that was committed to.');
  const hand = handStartedBy(started);
  for (const event of events) applyToHand(hand, event);
  const seeds = given.map((seed) => hexOf(seed));
  const { secondBoard } = hand;
  const cards = hasDraws(variantIn(hand))
    ? drawGameSeen(hand, events, deck, seeds)
    : {
        hands: hand.players.map(({ seat, cards: own }) => ({
          seat,
          cards: own.map((card) => (card === UNSEEN ? null : cardText(card))),
        })),
      };
  const seen = {
    ...cards,
    board: hand.board.map(cardText),
    secondBoard: secondBoard?.cards.slice(secondBoard.shared).map(cardText),
  };
  const opened = openDeal(hand.variant, deck, seeds, seen);
  return { kind: 'poker', tableId, handNumber: hand.number, gameType: hand.variant, ...opened };
}
