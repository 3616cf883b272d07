/**
 * One hand of any variant, with no table around it. `openHand` gives a draft, `dueIn` says what it needs next,
 * a function named there gives the event, and `applyToHand` changes the draft by it.
 */
export * from './apply.js';
export * from './betting.js';
export * from './deal.js';
export * from './draw.js';
export * from './due.js';
export * from './forced-bets.js';
export * from './hand.js';
export * from './settlement.js';
export * from './showdown.js';
export * from './side-pots.js';
export * from './turn-order.js';
export * from './variants.js';
