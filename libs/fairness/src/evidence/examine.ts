import { DECKS, type Random } from '@cardroom/cards';
import type { Wheel } from '@cardroom/contracts/api';
import { POCKET_COUNTS } from '../spin.js';
import type { Dealer } from './dealers.js';
import { DeckTally, type Result, WheelTally } from './tallies.js';

/** For all of the tests together: a sound dealer fails at most one run in a hundred. */
const CONFIDENCE = 0.99;

/** Either shuffle would hide a fault in the other, so each is also tested by itself. */
const STAGES = { final: 'as dealt', private: 'private shuffle', public: 'public order' } as const;

export interface Sample {
  /** Of each deck, and of each wheel. */
  readonly deals: number;
  readonly spins: number;
}

type Tested = Result & { readonly outcome: string };

export interface Evidence extends Sample {
  readonly confidence: number;
  /** A test fails if its `p` is below this. */
  readonly threshold: number;
  readonly results: readonly (Tested & { readonly passed: boolean })[];
  readonly passed: boolean;
}

function examineDeck(dealer: Dealer, deck: keyof typeof DECKS, deals: number, random: Random): Tested[] {
  const size = DECKS[deck].length;
  const tallies = (['final', 'private', 'public'] as const).map((stage) => ({
    stage,
    tally: new DeckTally(size),
  }));
  for (let count = 0; count < deals; count++) {
    const dealt = dealer.deal(deck, random);
    for (const { stage, tally } of tallies) tally.add(dealt[stage]);
  }
  return tallies.flatMap(({ stage, tally }) =>
    tally.results().map((result) => ({ outcome: `${size} cards, ${STAGES[stage]}`, ...result })),
  );
}

function examineWheel(dealer: Dealer, wheel: Wheel, spins: number, random: Random): Tested[] {
  const tally = new WheelTally(POCKET_COUNTS[wheel]);
  for (let count = 0; count < spins; count++) tally.add(dealer.spin(wheel, random));
  return tally.results().map((result) => ({ outcome: `${wheel}-zero wheel`, ...result }));
}

export function examine(dealer: Dealer, { deals, spins }: Sample, random: Random): Evidence {
  const tested = [
    ...(['full', 'short'] as const).flatMap((deck) => examineDeck(dealer, deck, deals, random)),
    ...(['single', 'double'] as const).flatMap((wheel) => examineWheel(dealer, wheel, spins, random)),
  ];
  const threshold = (1 - CONFIDENCE) / tested.length;
  const results = tested.map((result) => ({ ...result, passed: result.p >= threshold }));
  return {
    deals,
    spins,
    confidence: CONFIDENCE,
    threshold,
    results,
    passed: results.every(({ passed }) => passed),
  };
}
