import { z } from 'zod';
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
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  addOnPlayer: {
    method: 'POST',
    path: '/tournaments/:id/players/:playerId/add-on',
    summary: "Record a live player's add-on",
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  undoAddOn: {
    method: 'DELETE',
    path: '/tournaments/:id/players/:playerId/add-on',
    summary: "Take back a live player's add-on",
    access: 'director',
    params: OfPlayer,
    answer: Standing,
  },
  buyRebuy: {
    method: 'POST',
    path: '/tournaments/:id/rebuy',
    summary: 'Rebuy in an online tournament. The chips come when the hand in play ends',
    access: 'player',
    params: OfId,
    answer: TournamentEntry,
  },
  declineRebuy: {
    method: 'DELETE',
    path: '/tournaments/:id/rebuy',
    summary: 'Turn down the offer of a rebuy, and go out',
    access: 'player',
    params: OfId,
    answer: TournamentEntry,
  },
  buyAddOn: {
    method: 'POST',
    path: '/tournaments/:id/add-on',
    summary: "Take an online tournament's add-on",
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
    access: 'player',
    params: OfId,
    query: DealQuery.extend(Invited.shape),
    answer: DealPreview,
  },
  openDealTalks: {
    method: 'POST',
    path: '/tournaments/:id/deal/talks',
    summary: 'Pause play to talk of a deal. For a director, or online any player who is left',
    access: 'player',
    params: OfId,
    answer: TournamentView,
  },
  proposeDeal: {
    method: 'POST',
    path: '/tournaments/:id/deal',
    summary:
      "Online, propose a deal in the talks, with the proposer's yes. Live, a director records the agreed deal",
    access: 'player',
    params: OfId,
    body: DealProposal,
    answer: TournamentView,
  },
  acceptDeal: {
    method: 'POST',
    path: '/tournaments/:id/deal/accept',
    summary: 'Say yes to a proposal. The last yes makes the deal',
    access: 'player',
    params: OfId,
    body: z.object({ proposal: z.int().min(1).max(1_000_000).describe("The proposal's number") }),
    answer: TournamentView,
  },
  endDealTalks: {
    method: 'DELETE',
    path: '/tournaments/:id/deal',
    summary: 'Say no, and play on. Live, it also takes back a deal that was recorded',
    access: 'player',
    params: OfId,
    answer: TournamentView,
  },
} as const satisfies Record<string, Route>);
