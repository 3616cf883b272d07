import type { Standing, TournamentView } from '@cardroom/client';
import { chips, counted } from '../../chips/amounts.js';

export interface Known {
  readonly view: Pick<TournamentView, 'status' | 'talks' | 'deal' | 'isAddOnOpen' | 'bounty'>;
  readonly me: Pick<Standing, 'id' | 'status' | 'bounty' | 'bountiesWon'> | undefined;
}

/** What someone at a tournament's table is told of a change. */
export function newsBetween(before: Known, { view, me }: Known): string[] {
  // At the end the dock says what the player won.
  if (view.status !== 'running') return [];
  const isPlaying = me !== undefined && me.status !== 'finished' && me.status !== 'withdrawn';
  const won = me && before.me ? me.bountiesWon - before.me.bountiesWon : 0;
  const news: string[] = [];
  if (isPlaying && won > 0) {
    const own = view.bounty?.progressive ? ` The bounty on you is now ${chips(me.bounty)}.` : '';
    news.push(`You won ${counted(won, 'chip')} in bounties.${own}`);
  }
  if (isPlaying && view.isAddOnOpen && !before.view.isAddOnOpen)
    news.push('The add-on is open for this break.');
  if (view.talks?.isCounted === false && !before.view.talks)
    news.push('Play pauses after this hand, for talks of a deal.');
  if (view.deal && !before.view.deal) {
    const share = view.deal.shares.find(({ playerId }) => playerId === me?.id);
    const yours = share ? `, and your share is ${chips(share.amount)}` : '';
    news.push(`The deal is made${yours}. Play goes on for ${chips(view.deal.forWinner)}.`);
  } else if (before.view.talks && !view.talks) news.push('There is no deal. Play goes on.');
  return news;
}
