import { type Card, type Random, type RunOut, ShareTally } from '@cardroom/cards';
import type { TableView, VariantType } from '@cardroom/contracts/api';
import { VARIANTS } from '@cardroom/poker';
import { liveSeatsOf } from './run-outs.js';
import { drawCountOf, usualKeep } from './usual-discards.js';

/** How often an unseen hand is redrawn to make it worth its owner's last draw. Most need far fewer. */
const REDRAWS_MAX = 8;

/** The cards that are in no hand. Discards go back among them, so they never run out. */
class Stub {
  readonly #cards: Card[];

  constructor(
    unseen: readonly Card[],
    private readonly handSize: number,
    private readonly random: Random,
  ) {
    this.#cards = unseen.slice();
  }

  /** A whole hand, of the cards kept and new ones. */
  draw(hand: readonly Card[], kept: readonly Card[]): readonly Card[] {
    const cards = this.#cards;
    const drawn = kept.slice();
    while (drawn.length < this.handSize) {
      const place = this.random(cards.length);
      drawn.push(cards[place] as Card);
      cards[place] = cards[cards.length - 1] as Card;
      cards.pop();
    }
    for (const card of hand) if (!kept.includes(card)) cards.push(card);
    return drawn;
  }
}

/** A random hand that is about as good as one from which an ordinary player would have made the last of `draws`. */
function guessedHand(gameType: VariantType, draws: readonly number[], stub: Stub): readonly Card[] {
  let hand = stub.draw([], []);
  const count = draws.at(-1);
  if (count === undefined) return hand;
  const drawsLeft = drawCountOf(gameType) - draws.length + 1;
  for (let redraws = 0; redraws < REDRAWS_MAX; redraws++) {
    const kept = usualKeep(gameType, hand, drawsLeft);
    const isThatDraw = hand.length - kept.length <= count;
    hand = stub.draw(hand, kept);
    if (isThatDraw) break;
  }
  return hand;
}

/** Each live hand's share of the pot in a draw game, if everyone makes the usual draws from here on. */
export function sharesAfterDraws(view: TableView, runOut: RunOut, random: Random, deals: number): number[] {
  const { gameType } = view;
  const drawCount = drawCountOf(gameType);
  const players = liveSeatsOf(view).map(({ draws = [] }, at) => ({ draws, known: runOut.hands[at] ?? [] }));
  const tally = new ShareTally(VARIANTS[gameType], players.length);
  for (let deal = 0; deal < deals; deal++) {
    const stub = new Stub(runOut.unseen, runOut.handSize, random);
    const hands = players.map(({ draws, known }) => {
      let hand = known.length > 0 ? stub.draw(known, known) : guessedHand(gameType, draws, stub);
      for (let left = drawCount - draws.length; left > 0; left--)
        hand = stub.draw(hand, usualKeep(gameType, hand, left));
      return hand;
    });
    tally.showDown(hands, []);
  }
  return tally.shares;
}
