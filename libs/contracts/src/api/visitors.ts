import type { Role } from './accounts.js';
import type { Routes } from './routes.js';
import type { ClientMessage } from './socket.js';

/** A visitor came in by the link of a private table or tournament. Their account has no role, not even `player`. */
export function isVisitor({ roles }: { readonly roles: readonly Role[] }): boolean {
  return roles.length === 0;
}

/** Of the routes that need a token, a visitor may call only these. Those about a table or tournament also need its link. */
export const VISITOR_ROUTES: readonly (keyof Routes)[] = [
  ...(['me', 'setPassword', 'mutes', 'mute', 'unmute', 'wallet', 'topUp'] as const),
  ...(['statement', 'activity', 'timeline'] as const),
  ...(['changeName', 'exportMe', 'myObstacles', 'eraseMe'] as const),
  ...(['protection', 'changeLimits', 'takeBreak', 'mayPlay', 'results'] as const),
  ...(['table', 'buyInTerms', 'tally', 'waitingList', 'joinWaitingList', 'leaveWaitingList'] as const),
  ...([
    'tournament',
    'tournamentClock',
    'standings',
    'prizes',
    'tournamentPlayers',
    'tournamentPlayer',
  ] as const),
  ...(['tournamentTables', 'tournamentTable', 'registerForTournament', 'unregisterFromTournament'] as const),
  ...(['buyRebuy', 'declineRebuy', 'buyAddOn'] as const),
  ...(['previewDeal', 'openDealTalks', 'proposeDeal', 'acceptDeal', 'endDealTalks'] as const),
  ...(['notes', 'writeNote', 'deleteNote', 'shareHand', 'handLinks', 'withdrawHandLink'] as const),
  // The lobby answers a visitor only with their own tables.
  ...(['lobby', 'myTable', 'myWaits', 'myTournaments'] as const),
  ...(['hands', 'exportHands', 'hand', 'exportHand', 'handProof', 'reportPlayer', 'reportAtTable'] as const),
];

/** A visitor may send only these, besides `auth` and `ping`. */
export const VISITOR_MESSAGES: readonly ClientMessage['type'][] = [
  ...(['watch_table', 'unwatch_table', 'request_table_state', 'join_table', 'leave_table', 'chat'] as const),
  ...(['action', 'rebuy', 'sit_out', 'sit_in', 'time_bank', 'table_seed', 'show_cards'] as const),
  ...(['table_preferences', 'choose_game'] as const),
  ...(['watch_tournament', 'unwatch_tournament'] as const),
];
