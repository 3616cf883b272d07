import { refuse, type Refused } from '@cardroom/contracts';
import { SitOutReason, TableStatus } from '@cardroom/contracts/table';
import { requestChips, seatForRebuy } from './buy-ins.js';
import type { Ruling } from './ruling.js';
import { minBuyInOf, stakesOf } from './stakes.js';
import type { Seat, TableState } from './state.js';
import { stopTopUp } from './top-up-stop.js';

/**
 * A stack that the forced bets put all in is never asked to act. Its player would never time out, so top-ups to so
 * little could empty the wallet of someone who has walked away.
 */
function leastTopUp({ settings, mix }: TableState): number {
  const { ante, bigBlind, bringIn } = stakesOf(settings, mix.index);
  const forcedMax = Math.max(ante + Math.max(bigBlind, bringIn), settings.bombPot?.ante ?? 0);
  return Math.max(minBuyInOf(settings), forcedMax + 1);
}

export function whyNotTopUpTo(table: TableState, amount: number): Refused | undefined {
  const { isTournament, maxBuyIn = Number.MAX_SAFE_INTEGER } = table.settings;
  if (isTournament) return refuse('TOURNAMENT_TABLE', 'Only a cash table tops a stack up.', 'topUpTo');
  const least = leastTopUp(table);
  if (amount < least) return refuse('BUY_IN_TOO_SMALL', `Top up to at least ${least}.`, 'topUpTo');
  if (amount > maxBuyIn) return refuse('BUY_IN_TOO_LARGE', `Top up to at most ${maxBuyIn}.`, 'topUpTo');
  return undefined;
}

/** Whether the wallet has yet to answer a top-up: this player's, or anyone's. */
export function awaitsTopUp({ buyIns }: TableState, playerId?: string): boolean {
  return buyIns.some(
    (open) => open.isTopUp && !open.withdrawn && open.playerId === (playerId ?? open.playerId),
  );
}

function topUp(ruling: Ruling, seat: Seat, topUpTo: number): void {
  const { table } = ruling;
  if (seat.away !== null && seat.away.reason !== SitOutReason.NO_CHIPS) return;
  // The host may have changed the buy-ins or the stakes since the player chose.
  const target = Math.min(topUpTo, table.settings.maxBuyIn ?? topUpTo);
  const amount = target - seat.stack - seat.pendingChips;
  if (amount <= 0) return;
  if (target < leastTopUp(table)) stopTopUp(ruling, seat);
  else if (seatForRebuy(table, { playerId: seat.playerId, amount }).ok)
    requestChips(ruling, seat, amount, 'top-up');
}

/**
 * Between hands, asks the wallet for what each stack lacks. A table that is paused, as a disabled game's are, or in
 * maintenance asks once play goes on.
 */
export function topUpStacks(ruling: Ruling): void {
  if (ruling.moment.maintenance || ruling.table.status !== TableStatus.OPEN) return;
  for (const seat of ruling.table.seats) {
    const topUpTo = seat.preferences?.topUpTo;
    if (topUpTo !== undefined) topUp(ruling, seat, topUpTo);
  }
}
