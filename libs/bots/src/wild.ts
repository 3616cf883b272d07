import { chance, checkOrCall, offered, type Strategy, wagerNear } from './strategy.js';

/** Any legal action, of any legal size, and often all-in. It is for finding faults, not for winning. */
export const wild: Strategy = (turn, random) => {
  if (offered(turn.prompt, 'draw')) {
    const percent = 25 * random(5);
    return { action: 'draw', cards: turn.cards.filter(() => chance(percent, random)) };
  }
  if (chance(offered(turn.prompt, 'check') ? 3 : 20, random)) return { action: 'fold' };
  const wager = offered(turn.prompt, 'bet', 'raise');
  if (!wager || chance(60, random)) return checkOrCall(turn, random);
  const { min = 0, max = min } = wager;
  if (chance(35, random)) return wagerNear(wager, max);
  return wagerNear(wager, chance(40, random) ? min : min + ((max - min) * random(1000)) / 1000);
};
