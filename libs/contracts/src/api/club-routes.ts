import { z } from 'zod';
import {
  ADD_ON_ERRORS,
  DEAL_ERRORS,
  LIVE_PLAYER_ERRORS,
  ONLINE_PURCHASE_ERRORS,
  REBUY_ERRORS,
  TALKS_ERRORS,
} from './error-groups.js';
import { Invited, OfId, type Route, servedBy } from './route.js';
import { OfPlayer } from './seating-requests.js';
import { DealPreview, DealProposal, DealQuery } from './tournament-deals.js';
import { Standing, TournamentEntry, TournamentView } from './tournament-view.js';
import { Amount } from './values.js';

export const purchaseRoutes = servedBy('seating', {
  rebuyPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/rebuy',
    summary: "Record a live player's rebuy. One who is out comes back, and their knockout does not count",
    description:
      "Adds the rebuy's chips to their count, and its cost to the prize pool. No wallet is touched.",
    errors: ['LIVE_ONLY', ...REBUY_ERRORS],
    access: 'director',
    params: OfPlayer,
    body: z.object({
      chipCount: Amount.optional().describe('What they have just before it. Defaults to their last count'),
    }),
    answer: Standing,
  },
  undoRebuy: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId/rebuy',
    summary: "Take back a live player's last rebuy. If it brought them back, they are out again",
    description: 'Takes its chips from their count, and its cost from the prize pool.',
    errors: [...LIVE_PLAYER_ERRORS, 'NOTHING_TO_UNDO', 'HAS_PLAYED', 'LAST_PLAYER', 'DEAL_MADE'],
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  addOnPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/add-on',
    summary: "Record a live player's add-on",
    description: "Each player may take it once, in the add-on's break. No wallet is touched.",
    errors: ['LIVE_ONLY', ...ADD_ON_ERRORS],
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  undoAddOn: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId/add-on',
    summary: "Take back a live player's add-on",
    description: 'Takes its chips from their count, and its cost from the prize pool.',
    errors: [...LIVE_PLAYER_ERRORS, 'NOTHING_TO_UNDO', 'DEAL_MADE'],
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  buyRebuy: {
    method: 'POST',
    path: '/tournaments/:id/rebuy',
    summary: 'Rebuy in an online tournament. The chips come when the hand in play ends',
    description:
      "For a player with the starting stack or less, or one who is out of chips and is being offered a rebuy. The stack that counts is the one that they began the hand with. The cost comes from the caller's wallet.",
    errors: [
      ...REBUY_ERRORS,
      ...ONLINE_PURCHASE_ERRORS,
      'NOT_STARTED',
      'CHIPS_ON_THE_WAY',
      'PLAYER_MOVING',
      'REGISTRATION_CLOSED',
    ],
    access: 'player',
    params: OfId,
    answer: TournamentEntry,
  },
  declineRebuy: {
    method: 'DELETE',
    path: '/tournaments/:id/rebuy',
    summary: 'Turn down the offer of a rebuy, and go out',
    description:
      "For an online player who is out of chips. Without an answer, the offer lapses at the entry's `rebuyOfferEndsAt`. It does not lapse while the wallet is answering, and it begins again after an outage or maintenance.",
    errors: ['ONLINE_ONLY', 'NO_OFFER', 'ENTRY_PENDING', 'TOURNAMENT_OVER'],
    access: 'player',
    params: OfId,
    answer: TournamentEntry,
  },
  buyAddOn: {
    method: 'POST',
    path: '/tournaments/:id/add-on',
    summary: "Take an online tournament's add-on",
    description:
      "Each player may take it once, while the tournament's `isAddOnOpen` is true. The cost comes from the caller's wallet.",
    errors: [...ADD_ON_ERRORS, ...ONLINE_PURCHASE_ERRORS, 'REGISTRATION_CLOSED'],
    access: 'player',
    params: OfId,
    answer: TournamentEntry,
  },
} as const satisfies Record<string, Route>);

export const dealRoutes = servedBy('seating', {
  previewDeal: {
    method: 'GET',
    path: '/tournaments/:id/deal',
    summary: 'The shares that a deal would give the players at the final table. It changes nothing',
    description: 'Divides the prizes that are left by the present stacks, by ICM or by chips.',
    errors: [...DEAL_ERRORS, 'STACKS_NEEDED'],
    access: 'player',
    params: OfId,
    query: DealQuery.extend(Invited.shape),
    answer: DealPreview,
  },
  openDealTalks: {
    method: 'POST',
    path: '/tournaments/:id/deal/talks',
    summary: 'Pause play to talk of a deal. For a director, or online any player who is left',
    description:
      'The clock stops. Online, the stacks are counted when the hand in play ends, and the talks end by themselves after three minutes with no new proposal.',
    errors: [...TALKS_ERRORS, 'TALKS_ASKED'],
    access: 'player',
    params: OfId,
    answer: TournamentView,
  },
  proposeDeal: {
    method: 'POST',
    path: '/tournaments/:id/deal',
    summary:
      "Online, propose a deal in the talks, with the proposer's yes. Live, a director records the agreed deal",
    description:
      'Give either a `method` or the `shares`. Online it needs open talks, and replaces any earlier proposal. Live, the deal is made at once.',
    errors: [...TALKS_ERRORS, 'NO_TALKS', 'HAND_IN_PLAY', 'STACKS_NEEDED', 'DEAL_DOES_NOT_ADD_UP'],
    access: 'player',
    params: OfId,
    body: DealProposal,
    answer: TournamentView,
  },
  acceptDeal: {
    method: 'POST',
    path: '/tournaments/:id/deal/accept',
    summary: 'Say yes to a proposal. The last yes makes the deal',
    description:
      'For a player who is left in an online tournament. Once all have said yes, the shares are paid and the deal cannot be taken back.',
    errors: ['ONLINE_ONLY', 'NO_TALKS', 'STALE_PROPOSAL', 'TOURNAMENT_OVER'],
    access: 'player',
    params: OfId,
    body: z.object({ proposal: z.int().min(1).max(1_000_000).describe("The proposal's number") }),
    answer: TournamentView,
  },
  endDealTalks: {
    method: 'DELETE',
    path: '/tournaments/:id/deal',
    summary: 'Say no, and play on. Live, it also takes back a deal that was recorded',
    description: 'For a director, or online any player who is left. One no ends the talks for everyone.',
    errors: ['NO_TALKS', 'DEAL_MADE', 'TOURNAMENT_OVER'],
    access: 'player',
    params: OfId,
    answer: TournamentView,
  },
} as const satisfies Record<string, Route>);
