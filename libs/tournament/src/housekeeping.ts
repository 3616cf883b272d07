import { syncClockWithPlay, levelEndMs, runClock } from './clock.js';
import { endTalksIfDue } from './club/deals.js';
import { closePurchasesIfDue } from './club/purchase-times.js';
import { placeBusted } from './field/places.js';
import { seatLatecomers } from './floor/draw.js';
import { refreshSuggestions } from './floor/suggestions.js';
import { beginOnTheBubble, endRoundIfPlayed } from './hand-for-hand.js';
import { closeRegistrationIfDue, finishIfWon, startIfDue, startMs } from './lifecycle.js';
import { autoBalance } from './online/auto-balance.js';
import { orderTables } from './online/orders.js';
import { payLastBounties, payPrizes, payRefunds } from './online/payments.js';
import { endWaitsForChips, isStoppedByRoom, lapseOffers, nextLapseMs } from './online/rebuy-offers.js';
import type { Ruling } from './ruling.js';
import { isOver, type TournamentState } from './state/tournament.js';

/** A deadline that never comes. It keeps a tournament among those that are told when dealing stops or resumes. */
const ON_RESUME = Infinity;

export function nextDeadline(tournament: TournamentState): number | undefined {
  if (!tournament) return undefined;
  if (tournament.refundsOwed > 0) return 0;
  if (isOver(tournament)) return undefined;
  const { settings, status, clock, talks } = tournament;
  if (isStoppedByRoom(tournament)) return ON_RESUME;
  if (!settings.isOnline || status !== 'running') return startMs(tournament) ?? levelEndMs(tournament);
  const deadlines = [levelEndMs(tournament), clock.resumesAt, nextLapseMs(tournament), talks?.endsMs];
  return Math.min(...deadlines.map((atMs) => atMs ?? ON_RESUME));
}

/** Does what has come due with time. It runs before every command, so that a late wake changes no answer. */
export function beforeCommand(ruling: Ruling): void {
  runClock(ruling);
  closeRegistrationIfDue(ruling);
  closePurchasesIfDue(ruling);
  lapseOffers(ruling);
  endWaitsForChips(ruling);
  endTalksIfDue(ruling);
}

function runTheFloor(ruling: Ruling): void {
  seatLatecomers(ruling);
  autoBalance(ruling);
  beginOnTheBubble(ruling);
}

/** Follows every command with all that it leads to. */
export function afterCommand(ruling: Ruling): void {
  const { tournament } = ruling;
  const { isOnline } = tournament.settings;
  startIfDue(ruling);
  closeRegistrationIfDue(ruling);
  closePurchasesIfDue(ruling);
  endWaitsForChips(ruling);
  finishIfWon(ruling);
  endRoundIfPlayed(ruling);
  if (tournament.round === 0 && !isOver(tournament)) placeBusted(ruling);
  if (isOnline && tournament.status === 'running') runTheFloor(ruling);
  if (!isOver(tournament)) refreshSuggestions(ruling);
  endTalksIfDue(ruling);
  syncClockWithPlay(ruling);
  if (!isOnline) return;
  payPrizes(ruling);
  payLastBounties(ruling);
  payRefunds(ruling);
  orderTables(ruling);
}
