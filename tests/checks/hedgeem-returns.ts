import { type CasinoEvent, stakeIdAt } from '@cardroom/contracts/casino';
import type { Committed } from '@cardroom/event-log';

/** Works out from the log alone what each winning hand owed at each price, and compares that with what was settled. */
export function wronglyRounded(commits: readonly Committed<CasinoEvent>[]): string[] {
  const prices = new Map<string, readonly number[]>();
  const winners = new Map<string, readonly number[]>();
  const terms = new Map<string, { hand: number; price: number }>();
  const positions = new Map<string, { price: number; staked: number; returned: number }>();
  for (const { aggregateId: game, events } of commits) {
    for (const placed of events) {
      const { event } = placed.event;
      const own = event?.$case === 'hedgeem' ? event.value.event : undefined;
      if (own?.$case === 'stagePriced') prices.set(game, own.value.prices);
      if (own?.$case === 'shownDown') winners.set(game, own.value.winners);
      if (event?.$case === 'stakeRequested' && event.value.game === 'hedgeem') {
        const hand = Number(event.value.bet);
        terms.set(`${game}/${stakeIdAt(placed)}`, { hand, price: prices.get(game)![hand]! });
      }
      if (event?.$case !== 'stakeSettled') continue;
      const bet = terms.get(`${game}/${event.value.stake!.id}`);
      if (!bet || !winners.get(game)!.includes(bet.hand)) continue;
      const name = `Hand ${bet.hand} of ${game} at ${bet.price / 100}`;
      const position = positions.get(name) ?? { price: bet.price, staked: 0, returned: 0 };
      position.staked += event.value.stake!.amount;
      position.returned += event.value.returned;
      positions.set(name, position);
    }
  }
  return [...positions]
    .filter(([, { price, staked, returned }]) => returned !== Math.floor((staked * price) / 100))
    .map(([name, { staked, returned }]) => `${name} returned ${returned} on ${staked}.`);
}
