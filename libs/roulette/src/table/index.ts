export type { RouletteTable } from './play.js';
export { roulette } from './roulette.js';
export { positionOf } from './view.js';
export { quote } from './wagers.js';
