import type { Draw, HandProof, HedgeEmProof, Opening, Witness } from '@cardroom/contracts/api';

type DealProof = HandProof | HedgeEmProof;

function agree(seen: readonly (string | null)[], opened: readonly (Opening | null)[]): boolean {
  const isSame = (card: string | null, at: number): boolean =>
    card === null || (opened[at]?.card ?? card) === card;
  return seen.length <= opened.length && seen.every(isSame);
}

function lacks(opened: readonly (Opening | null)[] | undefined, card: string | null): boolean {
  return card !== null && !opened?.some((opening) => opening?.card === card);
}

export function omitsSeenCard(proof: DealProof, { hands = [] }: Witness): boolean {
  return hands.some(({ seat, cards, discarded }) => {
    const hand = proof.hands.find((each) => each.seat === seat);
    return cards.some((card) => lacks(hand?.cards, card)) || (discarded && !hand?.discarded);
  });
}

function drawText({ round, seat, count, held = [], passed = [] }: Draw): string {
  return JSON.stringify([round, seat, count, held, passed]);
}

/** Cards leave the hands of a draw game, so those that were seen are looked for in any place. */
function areDrawsSeen(
  { hands: opened, draws: made = [] }: DealProof,
  { hands = [], draws = [] }: Witness,
): boolean {
  const places = draws.map((draw) => made.map(drawText).indexOf(drawText(draw)));
  const handsAgree = hands.every(({ seat, cards, discarded = [] }) => {
    const hand = opened.find((each) => each.seat === seat);
    if (!hand) return false;
    const unopened = hand.cards.filter((opening) => opening === null).length;
    const isSameDiscard = (card: string, at: number): boolean => (hand.discarded ?? discarded)[at] === card;
    return (
      cards.filter((card) => lacks(hand.cards, card)).length <= unopened && discarded.every(isSameDiscard)
    );
  });
  return handsAgree && places.every((place, at) => place > (places[at - 1] ?? -1));
}

/**
 * Whether the player missed a draw that matters to the cards they saw. Each draw decides where later draws' cards come
 * from.
 */
export function missesDraw({ draws: made = [] }: DealProof, { hands = [], draws = [] }: Witness): boolean {
  const mattering = made.findLastIndex(
    ({ seat, count }) => count > 0 && hands.some((hand) => hand.seat === seat && hand.cards.length > 0),
  );
  return made
    .slice(0, mattering + 1)
    .some((draw, at) => !draws[at] || drawText(draws[at]) !== drawText(draw));
}

function secondBoardIn({ board, secondBoard }: DealProof): Opening[] {
  return secondBoard ? [...board.slice(0, -secondBoard.cards.length), ...secondBoard.cards] : [];
}

/** The number of hands and of their cards matters too: it decides which positions each later card comes from. */
export function isDealSeen(proof: DealProof, witness: Witness): boolean {
  const { deck, gameType, hands = [], sawEverySeat, board = [], secondBoard = [] } = witness;
  if (deck && deck !== proof.commitment.deck) return false;
  if (gameType && (proof.kind !== 'poker' || gameType !== proof.gameType)) return false;
  if (sawEverySeat && hands.length !== proof.hands.length) return false;
  if (proof.commitment.deck === 'draw') return areDrawsSeen(proof, witness);
  const handsAgree = hands.every(({ seat, cards, isDone }) => {
    const opened = proof.hands.find((hand) => hand.seat === seat)?.cards;
    return opened && agree(cards, opened) && (!isDone || opened.length === cards.length);
  });
  return handsAgree && agree(board, proof.board) && agree(secondBoard, secondBoardIn(proof));
}
