import type { CasinoState } from '@cardroom/casino';
import type { CasinoEvent } from '@cardroom/contracts/casino';
import { counter } from '@cardroom/event-log';

const countStakes = counter('casino.stakes', 'Stakes settled');
const countStaked = counter('casino.staked_chips', 'Chips in the stakes that were settled');
const countReturned = counter(
  'casino.returned_chips',
  'Chips that settled stakes returned, stakes included. Divided by the chips staked, this is the actual return',
);

function count(game: string, stakes: number, staked: number, returned: number): void {
  countStakes(stakes, { game });
  countStaked(staked, { game });
  countReturned(returned, { game });
}

/**
 * Starts each game's counters at zero, and returns a function that counts a commit's settlements. Returned over
 * staked is the actual return.
 */
export function settlementCounter(
  games: readonly string[],
): (events: readonly CasinoEvent[], state: CasinoState) => void {
  for (const game of games) count(game, 0, 0, 0);
  return (events, { table }) => {
    for (const { event } of events) {
      if (table && event?.$case === 'stakeSettled')
        count(table.game, 1, event.value.stake?.amount ?? 0, event.value.returned);
    }
  };
}
