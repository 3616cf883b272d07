import type { HedgeEm, HedgeEmGame, Random } from '@cardroom/client';

/** The bet for one stage, if any. */
type HedgeEmStrategy = (game: HedgeEmGame, random: Random) => { hand: number; amount: number } | undefined;

/** A small bet on any hand on which it could win something, as far as the limits allow. */
export const backAnyHand: HedgeEmStrategy = ({ hands, staked, settings }, random) => {
  const { minBet, maxBet, maxTotal, maxReturn } = settings;
  const most = Math.min(maxBet, 10 * minBet, maxTotal - staked);
  if (most < minBet) return undefined;
  const amount = minBet + random(most - minBet + 1);
  const offered = hands.flatMap(({ odds }, hand) =>
    odds !== null && odds * amount >= amount + 1 && odds * amount <= maxReturn ? { hand, amount } : [],
  );
  return offered.length > 0 ? offered[random(offered.length)] : undefined;
};

/** Plays the unfinished game, or else a new one, to the river. After a failure, call it again to go on. */
export async function playHedgeEm(
  table: HedgeEm,
  strategy: HedgeEmStrategy,
  random: Random,
): Promise<HedgeEmGame> {
  let game = (await table.resume()) ?? (await table.deal());
  while (!game.isGameOver) {
    const bet = game.isBettingOpen ? strategy(game, random) : undefined;
    if (bet) await table.bet(bet.hand, bet.amount);
    await table.advance();
    game = table.game.get() ?? game;
  }
  return game;
}
