import type { Bust, TournamentEvent } from '@cardroom/contracts/seating';
import { HOUSE, playerAccount } from '../ledger/accounts.js';
import { type Movement, shareOut } from './shares.js';

/** What a tournament's log says of its chips that the ledger cannot. Players are named by their wallets' accounts. */
interface BountiesAndDeal {
  /** The bounty on each player's head. */
  readonly heads: Map<string, number>;
  /** The bounties that each has taken in knockouts, less those that were taken from them. */
  readonly taken: Map<string, number>;
  /** After a deal: what is still played for, and by whom. */
  deal?: { readonly forWinner: number; readonly left: Set<string> };
}

/**
 * Who may claim how much of a tournament's account. Until it pays a prize, each gets what cancelling would give them,
 * and the house its overlay. From then on the overlay is the players', and one who has had a prize claims no more.
 */
export function claimsOnPool(
  movements: readonly Movement[],
  events: readonly TournamentEvent[],
): Map<string, number> {
  const { heads, taken: claims, deal } = bountiesAndDealAfter(events);
  // The shares have been paid, so the rest belongs to those who play on.
  if (deal?.left.size) {
    const parts = evenly(deal.forWinner, [...deal.left]);
    return new Map([...parts].map(([account, part]) => [account, part + (heads.get(account) ?? 0)]));
  }
  for (const { account, amount } of movements) add(claims, account, amount);
  for (const { account, kind } of movements) {
    if (kind !== 'prize') continue;
    claims.delete(account);
    claims.delete(HOUSE);
  }
  return claims;
}

function bountiesAndDealAfter(events: readonly TournamentEvent[]): BountiesAndDeal {
  const state: BountiesAndDeal = { heads: new Map(), taken: new Map() };
  const { heads } = state;
  let bounty = 0;
  for (const { event } of events) {
    if (event?.$case === 'created') bounty = event.value.settings?.bounty?.amount ?? 0;
    if (event?.$case === 'entryAccepted') heads.set(playerAccount(event.value.playerId), bounty);
    if (event?.$case === 'bountyPaid') add(heads, playerAccount(event.value.playerId), -event.value.amount);
    if (event?.$case === 'dealMade') {
      const { forWinner, shares } = event.value;
      state.deal = { forWinner, left: new Set(shares.map(({ playerId }) => playerAccount(playerId))) };
    }
    if (event?.$case === 'playersBusted') for (const bust of event.value.busts) knockOut(state, bust);
  }
  return state;
}

function knockOut({ heads, taken, deal }: BountiesAndDeal, { playerId, by }: Bust): void {
  const fallen = playerAccount(playerId);
  deal?.left.delete(fallen);
  for (const [winner, share] of evenly(heads.get(fallen) ?? 0, by.map(playerAccount))) {
    for (const chips of [heads, taken]) {
      add(chips, fallen, -share);
      add(chips, winner, share);
    }
  }
}

function evenly(chips: number, accounts: readonly string[]): Map<string, number> {
  return shareOut(chips, new Map(accounts.map((account) => [account, 1])));
}

function add(chips: Map<string, number>, account: string, amount: number): void {
  chips.set(account, (chips.get(account) ?? 0) + amount);
}
