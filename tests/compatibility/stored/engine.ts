import { type GameState, PokerEngine, type Snapshot } from '@cardroom/poker/engine';

/** A hand that a program saved from `cardroom/poker`, and how the release itself went on with it. */
export interface SavedHand {
  readonly snapshot: Snapshot;
  readonly ending: GameState;
}

const NEVER_LATER = () => 0;

export function finishSavedHand(snapshot: Snapshot): GameState {
  const engine = PokerEngine.restore(snapshot, NEVER_LATER);
  return engine.act({ type: 'CALL', playerId: 'bob' });
}

export function saveHand(): SavedHand {
  const engine = new PokerEngine({ smallBlind: 5, bigBlind: 10 }, NEVER_LATER);
  engine.sit(0, 'ann', 'Ann', 500);
  engine.sit(1, 'bob', 'Bob', 800);
  engine.deal();
  engine.act({ type: 'RAISE', playerId: 'ann', amount: 500 });
  const { snapshot } = engine;
  return { snapshot, ending: finishSavedHand(snapshot) };
}
