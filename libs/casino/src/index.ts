export * from './decider.js';
export * from './evolve.js';
export * from './game.js';
export { closed, closedAlready } from './opening.js';
export * from './own-events.js';
export * from './player-map.js';
export * from './presenter.js';
export * from './read-fields.js';
export * from './refunds.js';
export * from './round-changes.js';
export * from './round-record.js';
export * from './round-view.js';
export {
  everyStake,
  isLive,
  isOwed,
  pendingFor,
  type HoldRequest,
  type Stake,
  type StakeBook,
  stakeIn,
  stakesOf,
} from './stake-book.js';
export { type Offer, refOf, settle, stake, totalOf, whyOverflow, withdraw } from './staking.js';
