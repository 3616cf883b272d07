import type { DeckCommitment } from '@cardroom/contracts/api';
import type { Commitment, HandStarted, SeedGiven } from '@cardroom/contracts/table';
import { deckNamed, hexOf } from '@cardroom/fairness';
import { present } from '../event.js';
import type { DeckInPlay, NextDeck, TableState } from './state.js';

export function publicCommitment({ deck, root }: Commitment): DeckCommitment {
  return { deck: deckNamed(deck), root: hexOf(root) };
}

export function nextDeckOf(commitment: Commitment | undefined): NextDeck | null {
  return commitment ? { commitment: publicCommitment(commitment), secret: '', seeds: [] } : null;
}

/** Only a draw game goes back to its secret after the deal. */
export function deckInPlayOf({ nextDeck }: TableState, { basis }: HandStarted): DeckInPlay | null {
  if (!basis || nextDeck?.commitment.deck !== 'draw') return null;
  return { ...nextDeck, seeds: basis.seeds.map((seed) => hexOf(seed)) };
}

export function withSecret({ nextDeck }: TableState, secret: Uint8Array): NextDeck {
  return { ...present(nextDeck, 'the commitment'), secret: hexOf(secret) };
}

/** The seeds of those who have gone are dropped, which bounds the list. */
export function withSeed({ nextDeck, seats, buyIns }: TableState, { playerId, seed }: SeedGiven): NextDeck {
  const { commitment, secret, seeds } = present(nextDeck, 'the commitment');
  const isHere = (id: string): boolean =>
    seats.some((seat) => seat.playerId === id) || buyIns.some((open) => open.playerId === id);
  const others = seeds.filter((given) => given.playerId !== playerId && isHere(given.playerId));
  return { commitment, secret, seeds: [...others, { playerId, seed: hexOf(seed) }] };
}
