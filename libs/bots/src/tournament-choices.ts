import type { Deal, DealPreview, TournamentEntry } from '@cardroom/client';

/** What a bot buys in a tournament, besides its entry. */
export interface Spending {
  /** Asked when the bot is out of chips, and is offered a rebuy. */
  readonly takesRebuy: (entry: TournamentEntry) => boolean;
  readonly takesAddOn: (entry: TournamentEntry) => boolean;
}

const REBUYS_MAX = 2;
/** How far below its ICM value a bot will go, so that a deal in round numbers can pass. */
const CONCESSION_PERCENT = 3;

/** Two rebuys at most, and the add-on. */
export const modestSpending: Spending = {
  takesRebuy: ({ rebuys }) => rebuys < REBUYS_MAX,
  takesAddOn: () => true,
};

/**
 * Whether a deal gives the player about their ICM value. The amount left for the winner is counted in proportion to
 * their chips.
 */
export function isFairDeal(playerId: string, { shares, forWinner }: Deal, icm: DealPreview): boolean {
  const isOwn = (each: { playerId: string }): boolean => each.playerId === playerId;
  const chips = icm.stacks.reduce((sum, { chipCount }) => sum + chipCount, 0);
  const chanceToWin = (icm.stacks.find(isOwn)?.chipCount ?? 0) / chips;
  const offered = (shares.find(isOwn)?.amount ?? 0) + forWinner * chanceToWin;
  const worth = icm.shares.find(isOwn)?.amount ?? 0;
  // Both figures are rounded, which matters where the prizes are small.
  return offered >= worth - Math.max(2, (worth * CONCESSION_PERCENT) / 100);
}
