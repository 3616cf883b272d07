import { Purchase, type TournamentEvent } from '@cardroom/contracts/seating';
import type { Committed } from '@cardroom/event-log';

type Event = NonNullable<TournamentEvent['event']>;

/** How often the tournaments took each step that moves chips, so that a run can show that it reached them all. */
export function moneyStepsIn(commits: readonly Committed<TournamentEvent>[]): Record<string, number> {
  const steps: Record<string, number> = {};
  const progressive = new Set<string>();
  const offered = new Set<string>();
  const withPurchases = new Set<string>();

  const stepOf = (id: string, { $case, value }: Event): string | string[] | false => {
    switch ($case) {
      case 'created':
        if (value.settings?.bounty?.progressive) progressive.add(id);
        return false;
      case 'chipsBought':
        withPurchases.add(id);
        if (value.purchase === Purchase.ADD_ON) return 'add-ons';
        return offered.delete(`${id} ${value.playerId}`) ? 'rebuys on an offer' : 'rebuys with chips';
      case 'ranOutOfChips':
        for (const playerId of value.offeredIds) offered.add(`${id} ${playerId}`);
        return false;
      case 'rebuyChecked':
        return value.refusal !== undefined && 'rebuys refused by the count';
      case 'offerEnded':
        offered.delete(`${id} ${value.playerId}`);
        return 'offers declined or lapsed';
      case 'offersRenewed':
        return 'offers renewed after an outage';
      case 'entryRefused':
        return 'payments refused';
      case 'entryRefunded':
        return value.request !== undefined && 'late payments refunded';
      case 'bountyPaid':
        if (value.playerId === value.forPlayerId) return 'own bounties';
        return progressive.has(id) ? 'progressive bounties' : 'plain bounties';
      case 'overlayPaid':
        return 'overlays';
      case 'dealMade':
        return ['deals', ...(value.forWinner > 0 ? ['deals with a part played for'] : [])];
      case 'cancelled':
        return withPurchases.has(id) && 'cancelled after purchases';
      case 'finished':
        return 'tournaments won';
      default:
        return false;
    }
  };

  for (const { aggregateId, events } of commits) {
    for (const { event } of events) {
      const taken = (event.event && stepOf(aggregateId, event.event)) || [];
      for (const step of [taken].flat()) steps[step] = (steps[step] ?? 0) + 1;
    }
  }
  return steps;
}
