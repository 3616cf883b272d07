import type { Card } from './card.js';
import { eachChoice } from './choices.js';
import { NO_HAND, type Ranking, type Strength } from './ranking.js';

/** Which cards make a hand: any five, or as in Omaha exactly two of one's own and three from the board. */
export type Selection = 'any_five' | 'two_plus_three';

interface BestHand {
  readonly strength: Strength;
  /** The five cards that play (fewer, early in a hand), in the order in which they are read out. */
  readonly cards: readonly Card[];
  readonly name: string;
}

function bestTwoPlusThree(ranking: Ranking, own: readonly Card[], board: readonly Card[]): Card[] {
  let best: Card[] = [];
  let bestStrength = NO_HAND;
  const chosen: Card[] = [];
  const weigh = (): void => {
    const strength = ranking.strength(chosen);
    if (strength > bestStrength) [best, bestStrength] = [chosen.slice(), strength];
  };
  eachChoice(own, Math.min(2, own.length), chosen, () =>
    eachChoice(board, Math.min(3, board.length), chosen, weigh),
  );
  return best;
}

/** The cards that a hand's five may be freely taken from, the player's own first. */
function playable(
  ranking: Ranking,
  selection: Selection,
  own: readonly Card[],
  board: readonly Card[],
): Card[] {
  if (selection === 'two_plus_three') return bestTwoPlusThree(ranking, own, board);
  const cards = new Array<Card>(own.length + board.length);
  for (let at = 0; at < cards.length; at++)
    cards[at] = (at < own.length ? own[at] : board[at - own.length]) ?? 0;
  return cards;
}

/** How strong a player's best hand is, or `NO_HAND`. */
export function handStrength(
  ranking: Ranking,
  selection: Selection,
  own: readonly Card[],
  board: readonly Card[],
): Strength {
  return (ranking.strengthOnce ?? ranking.strength)(playable(ranking, selection, own, board));
}

/** A player's best hand so far, with its cards and name. There is none without cards, or for a low that fails. */
export function bestHand(
  ranking: Ranking,
  selection: Selection,
  own: readonly Card[],
  board: readonly Card[],
): BestHand | undefined {
  const cards = playable(ranking, selection, own, board);
  const strength = (ranking.strengthOnce ?? ranking.strength)(cards);
  if (strength === NO_HAND) return undefined;
  return { strength, cards: ranking.bestFive(cards, strength), name: ranking.name(strength) };
}
