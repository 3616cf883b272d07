export * from './best-hand.js';
export * from './card.js';
export * from './deck.js';
export { HIGH, SHORT_DECK_HIGH, showingStrength } from './high.js';
export * from './low.js';
export * from './notation.js';
export * from './odds.js';
export * from './random.js';
export * from './ranking.js';
