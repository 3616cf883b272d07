export { hedgeEm } from './hedgeem.js';
export { isOver } from './play.js';
export { countBoards, type Showing } from './prices.js';
