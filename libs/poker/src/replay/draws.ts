import { type Card, cardText } from '@cardroom/cards';
import type { PhhAction } from '@cardroom/hand-history';
import {
  applyToHand,
  canBet,
  countOf,
  exchange,
  type Hand,
  type HandDraft,
  type HandPlayer,
  nextToDraw,
  playerAt,
  standPat,
  startDraw,
  UNSEEN,
  variantIn,
} from '../hand/index.js';
import { foldLeaver } from './betting.js';
import { assertDealable, cardsOf, isSeen, owedTo } from './cards.js';
import { ReplayError, type Script, seatOf } from './script.js';
import type { RecordedShowdown } from './showdown.js';

type Discard = PhhAction & { readonly type: 'discard' };

/** A discard that the record has not named before must be one of the player's unknown cards. */
function assertHeld(
  hand: Hand,
  { seat, cards }: HandPlayer,
  discards: readonly Card[],
  action: Discard,
): void {
  const twice = discards.find((card, at) => isSeen(card) && discards.indexOf(card) < at);
  if (twice !== undefined)
    throw new ReplayError('DUPLICATE_CARD', `${cardText(twice)} is named twice.`, action);
  const newlyNamed = discards.filter((card) => !isSeen(card) || !cards.includes(card));
  const unknownCount = cards.filter((card) => !isSeen(card)).length;
  if (newlyNamed.length > unknownCount) {
    const named = newlyNamed.findLast(isSeen);
    const reason =
      named === undefined
        ? `p${seat} holds fewer unknown cards than that.`
        : `${cardText(named)} is not in p${seat}'s hand.`;
    throw new ReplayError('CARD_NOT_IN_HAND', reason, action);
  }
  assertDealable(hand, seat, newlyNamed, action);
}

/** One draw. A record may give each replacement after its discard, or later, and in any order or a card at a time. */
class RecordedDraw {
  /** By seat, how many replacements the record has yet to name. They are the last of the player's cards. */
  private readonly owed = new Map<number, number>();
  /**
   * By seat, `cardsDealt` just after that player's draw. Later players' draws must not affect the check of their cards.
   */
  private readonly dealtBy = new Map<number, number>();

  constructor(
    private readonly hand: HandDraft,
    private readonly script: Script,
  ) {}

  get owesCards(): boolean {
    return this.owed.size > 0;
  }

  /** Plays the record's next discard or replacement. */
  step(): void {
    const { hand, script } = this;
    const deal = script.take('deal_hole');
    const drawer = nextToDraw(hand);
    if (deal) this.replace(deal);
    else if (drawer) this.discard(drawer);
    else for (const [seat, size] of this.owed) throw script.mismatch(owedTo({ seat, size }));
  }

  private discard(player: HandPlayer): void {
    const { hand, script } = this;
    const { next } = script;
    const isTheirs = next !== undefined && 'player' in next && seatOf(next) === player.seat;
    const action = isTheirs ? script.take('discard') : undefined;
    if (action === undefined)
      throw script.mismatch(
        `p${player.seat} is to draw or stand pat`,
        isTheirs ? 'MUST_DRAW' : 'NOT_YOUR_TURN',
      );
    const discards = cardsOf(action);
    assertHeld(hand, player, discards, action);
    const unnamed = discards.map(() => UNSEEN);
    for (const event of exchange(player, discards, unnamed)) applyToHand(hand, event);
    this.dealtBy.set(player.seat, hand.cardsDealt);
    if (discards.length > 0) this.owed.set(player.seat, discards.length);
  }

  private replace(action: PhhAction & { readonly type: 'deal_hole' }): void {
    const player = playerAt(this.hand, seatOf(action));
    const { seat } = player;
    const size = this.owed.get(seat) ?? 0;
    const cards = cardsOf(action);
    if (cards.length > size) {
      const reason =
        size === 0 ? `p${seat} has no discard to replace.` : `In this draw ${owedTo({ seat, size })}.`;
      throw new ReplayError('WRONG_DEAL', reason, action);
    }
    assertDealable({ ...this.hand, cardsDealt: this.dealtBy.get(seat) ?? 0 }, seat, cards, action);
    player.cards = player.cards.toSpliced(-size, cards.length, ...cards);
    if (cards.length === size) this.owed.delete(seat);
    else this.owed.set(seat, size - cards.length);
  }
}

/**
 * Whether the round that has just ended leads to a draw with betting after it. No deal marks a draw's start, so a
 * player who leaves next does so in the draw, and the hand has reached the street on which rake is taken.
 */
export function isDrawNext(hand: Hand): boolean {
  return variantIn(hand).streets[hand.round]?.isDraw === true && countOf(hand, canBet) > 1;
}

/** Plays the next draw. With the betting over, another room's players may show or muck before they have drawn. */
export function drawFromRecord(hand: HandDraft, script: Script, showdown: RecordedShowdown): void {
  applyToHand(hand, startDraw(hand));
  const draw = new RecordedDraw(hand, script);
  while (draw.owesCards || nextToDraw(hand)) {
    if (!draw.owesCards && countOf(hand, canBet) < 2) showdown.follow(hand, script);
    const drawer = nextToDraw(hand);
    const isDecided = script.next === undefined && showdown.holders(hand).length < 2;
    if (drawer && (isDecided || showdown.mucked.includes(drawer.seat))) applyToHand(hand, standPat(drawer));
    else if (!foldLeaver(hand, script)) draw.step();
  }
}
