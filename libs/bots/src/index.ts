export { backAnyHand, playHedgeEm } from './hedgeem.js';
export { humanPace } from './pace.js';
export { plausible } from './plausible.js';
export { type Bot, play } from './play.js';
export { pushOrFold } from './push-or-fold.js';
export { playRoulette, scatter } from './roulette.js';
export { checkOrCall, type Strategy } from './strategy.js';
export { playTournament } from './tournament.js';
export { wild } from './wild.js';
