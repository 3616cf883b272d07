import type { HandProof } from '@cardroom/contracts/api';
import type { TableEvent } from '@cardroom/contracts/table';
import { hasDraws } from '@cardroom/contracts/variants';
import { type CommittedDeck, hexOf, openDeal, type SeenDeal } from '@cardroom/fairness';
import { cardText } from '@cardroom/cards';
import { present } from '../event.js';
import { applyToHand } from '../hand/apply.js';
import { discardsOf } from '../hand/draw.js';
import { type Hand, UNSEEN, variantIn } from '../hand/hand.js';
import { handStartedBy } from '../table/apply.js';
import { publicCommitment } from '../table/next-deck.js';
import { EVERY_CARD, sees, storyOf, type StoryViewer } from './hand-story.js';
import { publicTrail } from './public-values.js';

function handAsSeenBy(handEvents: readonly TableEvent[], viewer: StoryViewer): Hand {
  const { started, events } = storyOf(handEvents, viewer);
  const hand = handStartedBy(started);
  for (const event of events) applyToHand(hand, event);
  return hand;
}

/** Only the holder's own story says in which draw a card came, so a shown one is placed by that. */
function drawGameSeen(
  handEvents: readonly TableEvent[],
  hand: Hand,
  viewer: StoryViewer,
): Pick<SeenDeal, 'hands' | 'draws'> {
  const { events } = storyOf(handEvents, EVERY_CARD);
  const hands = hand.players.map(({ seat, playerId, cards: known }) => {
    const dealt = events.flatMap(({ $case, value }) =>
      ($case === 'holeCardsDealt' || $case === 'cardsDrawn') && value.seat === seat ? value.cards : [],
    );
    if (sees(viewer, playerId))
      return { seat, cards: dealt.map(cardText), discarded: discardsOf(hand, seat).map(cardText) };
    return { seat, cards: dealt.map((card) => (known.includes(card) ? cardText(card) : null)) };
  });
  const draws = (hand.draws ?? []).map((draw) => ({
    round: draw.round,
    seat: draw.seat,
    count: draw.cards.length,
    ...publicTrail(draw),
  }));
  return { hands, draws };
}

/** Opens just the cards that are in the viewer's own story of the hand. Throws if `deck` did not deal them. */
export function proofOf(
  tableId: string,
  handEvents: readonly TableEvent[],
  viewer: StoryViewer,
  deck: CommittedDeck,
): HandProof {
  const { started } = storyOf(handEvents, viewer);
  const { commitment, seeds } = present(started.basis, "the hand's commitment");
  if (publicCommitment(present(commitment, "the hand's commitment")).root !== deck.commitment.root)
    throw new Error('The secret does not give the deck that was committed to.');
  const hand = handAsSeenBy(handEvents, viewer);
  const { secondBoard } = hand;
  const cards = hasDraws(variantIn(hand))
    ? drawGameSeen(handEvents, hand, viewer)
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
  const opened = openDeal(
    hand.variant,
    deck,
    seeds.map((seed) => hexOf(seed)),
    seen,
  );
  return { kind: 'poker', tableId, handNumber: hand.number, gameType: hand.variant, ...opened };
}
