import type { LimitsChange, NewBreak, Protection, Results } from './api/index.js';
import { call, json } from './call.js';
import { Empty } from './gen/cardroom/bus/v1/bus.js';

interface OfPlayer {
  readonly playerId: string;
}

export interface ResultsRequest extends OfPlayer {
  readonly sinceMs: number;
}

/** Those of the players who are banned. Any gateway answers. */
export const bannedAmong = call('gateway.banned', json<string[]>(), json<string[]>());

export const protectionCalls = {
  read: call('wallet.protection', json<OfPlayer>(), json<Protection>()),
  changeLimits: call('wallet.change-limits', json<OfPlayer & { change: LimitsChange }>(), json<Protection>()),
  takeBreak: call(
    'wallet.take-break',
    json<OfPlayer & { id: string; wanted: NewBreak }>(),
    json<Protection>(),
  ),
  /** Refuses for a player who is on a break, or whose limits leave no room for `stakes`. */
  mayPlay: call('wallet.may-play', json<OfPlayer & { stakes?: number }>(), Empty),
  /** The players whose breaks began since then and are not over, newest first. */
  newBreaks: call('wallet.new-breaks', json<{ sinceMs: number }>(), json<string[]>()),
  /** Those of the players who are on a break. */
  onBreakAmong: call('wallet.on-break', json<string[]>(), json<string[]>()),
  walletResults: call(
    'wallet.results',
    json<ResultsRequest>(),
    json<Pick<Results, 'tournaments' | 'casino'>>(),
  ),
  tableResults: call('table.results', json<ResultsRequest>(), json<Pick<Results, 'cashTables'>>()),
};
