import {
  betsOf,
  type NewWagers,
  type Random,
  type RouletteSnapshot,
  type RouletteTable,
  type RouletteView,
  type Unsubscribe,
} from '@cardroom/client';

/** The wagers for one spin, if any. */
type RouletteStrategy = (view: RouletteView, random: Random) => NewWagers;

interface RouletteBot {
  readonly strategy: RouletteStrategy;
  readonly random: Random;
  /** Hears of wagers that were refused or could not be delivered. */
  readonly onError: (error: unknown) => void;
}

/** Places `wagers` small wagers on random bets, as far as the table's limits allow. */
export function scatter(wagers: number): RouletteStrategy {
  return ({ settings }, random) => {
    const { minBet, maxBet, maxTotal } = settings;
    const bets = betsOf(settings);
    const count = Math.min(wagers, Math.floor(maxTotal / minBet));
    const most = Math.min(maxBet, 10 * minBet, Math.floor(maxTotal / count));
    return Array.from({ length: count }, () => ({
      target: bets[random(bets.length)]?.target ?? 'red',
      amount: minBet + random(most - minBet + 1),
    }));
  };
}

/** Bets once on each spin, until the function returned is called. */
export function playRoulette(table: RouletteTable, { strategy, random, onError }: RouletteBot): Unsubscribe {
  let lastRound = 0;
  const consider = ({ view, own, synced }: RouletteSnapshot): void => {
    if (!view || !synced || view.round === lastRound) return;
    if (view.phase !== 'betting' && view.phase !== 'idle') return;
    lastRound = view.round;
    const wagers = own.wagers.length === 0 ? strategy(view, random) : [];
    if (wagers.length > 0) table.betAll(wagers).catch(onError);
  };
  const stop = table.state.subscribe(consider);
  table.watch();
  consider(table.state.get());
  return stop;
}
