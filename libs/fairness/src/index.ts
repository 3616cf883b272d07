export { dealtFrom, openDeck, type OpenedDeck } from './audit.js';
export { bytesOfHex, hexOf, newSecret, newSeed, seedBytes } from './bytes.js';
export { openDeal, openingsIn, type SeenDeal } from './deal-proof.js';
export { commitDeck, type CommittedDeck, deckNamed, finalDeck, publicOrder } from './deck.js';
export { DEAL_SHAPES } from './layout.js';
export { omitsSeenCard } from './seen-deal.js';
export { commitSpin, spinOf } from './spin.js';
export { judge, type Verdict } from './verdict.js';
