import type { EventPlace } from '@cardroom/contracts';
import type { Actor, Cancelled, TournamentEvent } from '@cardroom/contracts/seating';
import { applyDeal, applyYes, changeTalks, openTalks, undoDeal } from './apply-deal.js';
import {
  acceptEntry,
  admit,
  applyBusts,
  applyPlaces,
  applyRefund,
  applyStacks,
  closeEntry,
  reEnter,
  undoBust,
  undoReEntry,
  withdraw,
} from './apply-field.js';
import { changeKnockout, lastKnockoutOf } from './apply-knockouts.js';
import { applyLossOfChips, applyPurchase, changeOffers, undoPurchase } from './apply-purchases.js';
import {
  applyRelease,
  applySeatings,
  applyTableChange,
  changeEntrant,
  changeLink,
  changeTable,
  deactivate,
  endHandOver,
} from './apply-seats.js';
import { applySettings } from './apply-settings.js';
import { created } from './created.js';
import { entrantIn } from './field.js';
import { withNewTable } from './floor.js';
import type { Tournament, TournamentDraft, TournamentState } from './tournament.js';

export type EventBody = NonNullable<TournamentEvent['event']>;

function end(draft: TournamentDraft, status: 'finished' | 'cancelled'): void {
  draft.status = status;
  draft.suggestions = [];
  draft.round = 0;
  draft.drawCommandId = null;
  draft.outOfChips = [];
  draft.talks = null;
}

function cancel(draft: TournamentDraft, { hadTooFewPlayers, afterLoss }: Cancelled): void {
  const { isOnline, fee } = draft.settings;
  if (afterLoss) {
    draft.escrow = 0;
    draft.bountyEscrow = 0;
  }
  const isAnyPaidIn = isOnline && draft.escrow + draft.bountyEscrow + fee > 0;
  draft.refundsOwed = isAnyPaidIn && !afterLoss ? draft.players : 0;
  draft.cancelReason ??= afterLoss ? 'data_loss' : hadTooFewPlayers ? 'too_few_players' : 'director';
  end(draft, 'cancelled');
}

function dropSuggestions(draft: TournamentDraft, numbers: readonly number[]): void {
  draft.suggestions = draft.suggestions.filter(({ number }) => !numbers.includes(number));
}

/** Changes only the draft's own fields; what they hold is never changed in place. */
export function apply(
  draft: TournamentDraft,
  { $case, value }: EventBody,
  by: Actor | undefined,
  place: EventPlace,
): void {
  switch ($case) {
    case 'created':
      throw new Error(`Tournament ${draft.id} exists already.`);
    case 'settingsChanged':
      return applySettings(draft, value, by, place);
    case 'started':
      draft.status = 'running';
      draft.startedAt = value.atMs;
      return;
    case 'registrationClosed':
      draft.isRegistrationClosed = true;
      return;
    case 'finished':
      draft.winnerId = value.winnerId;
      return end(draft, 'finished');
    case 'reopened':
      draft.winnerId = null;
      draft.status = draft.startedAt === null ? 'registering' : 'running';
      return;
    case 'cancelled':
      return cancel(draft, value);
    case 'sequelOpened':
      draft.sequelId = value.id;
      return;
    case 'clockChanged': {
      const { levelIndex, remainingMs, runningSince = null, isPaused, resumesAt = null, halt = null } = value;
      if (resumesAt !== null && !draft.clock.isPaused) draft.hostPauses++;
      draft.clock = { levelIndex, remainingMs, runningSince, isPaused, resumesAt, halt };
      return;
    }
    case 'startPostponed':
      draft.clock = { ...draft.clock, halt: value.halt };
      return;

    case 'entryRequested':
      draft.openEntries = [
        ...draft.openEntries,
        { ...value, place: { version: place.version, index: place.index } },
      ];
      return;
    case 'entryAccepted':
      return acceptEntry(draft, value);
    case 'entryRefused':
      return closeEntry(draft, value.request);
    case 'entryRefunded':
      return applyRefund(draft, value);
    case 'prizePaid':
      draft.escrow -= value.amount;
      draft.prizesPaid += value.amount;
      return changeEntrant(draft, value.playerId, { isPaid: true });
    case 'bountyPaid':
      draft.bountyEscrow -= value.amount;
      return;
    case 'overlayPaid':
      draft.escrow += value.amount;
      return;

    case 'playersEntered':
      for (const player of value.players) admit(draft, { ...player, isBot: false });
      return;
    case 'playerReEntered':
      return reEnter(draft, value.playerId);
    case 'playerWithdrawn':
      return withdraw(draft, value.playerId);
    case 'playerChanged': {
      const was = entrantIn(draft.field, value.playerId);
      const { name = was.name, chips = was.chips, isLocked = was.isLocked } = value;
      const accountId = value.accountId === '' ? null : (value.accountId ?? was.accountId);
      return changeEntrant(draft, was.id, { name, chips, isLocked, accountId });
    }
    case 'playersBusted':
      return applyBusts(draft, value);
    case 'stacksGiven':
      return applyStacks(draft, value.busts);
    case 'playersPlaced':
      return applyPlaces(draft, value.playerIds);
    case 'bustUndone':
      return undoBust(draft, value.playerId);
    case 'reEntryUndone':
      return undoReEntry(draft, value.playerId);
    case 'knockoutCorrected':
      return changeKnockout(draft, lastKnockoutOf(draft, value.playerId), { by: value.by });

    case 'chipsBought':
      return applyPurchase(draft, value);
    case 'purchaseUndone':
      return undoPurchase(draft, value);
    case 'rebuyAsked':
      draft.rebuysAsked = [...draft.rebuysAsked, value];
      return;
    case 'rebuyChecked':
      draft.rebuysAsked = draft.rebuysAsked.filter(({ commandId }) => commandId !== value.commandId);
      return;
    case 'ranOutOfChips':
      return applyLossOfChips(draft, value, place.version);
    case 'offersRenewed':
      return changeOffers(draft, value.untilMs);
    case 'offerEnded':
      return changeOffers(draft, null, value.playerId);
    case 'topUpsAdded':
      return changeLink(draft, value.table, ({ topUps }) => ({
        topUps: topUps.filter(({ moveId }) => !value.moveIds.includes(moveId)),
      }));
    case 'purchasesClosed':
      draft.arePurchasesClosed = true;
      return;

    case 'talksOpened':
      return openTalks(draft, value);
    case 'stacksCounted':
      for (const { playerId, amount } of value.stacks) changeEntrant(draft, playerId, { chips: amount });
      return changeTalks(draft, { isCounted: true, endsMs: value.untilMs });
    case 'dealProposed':
      draft.proposals++;
      return changeTalks(draft, {
        endsMs: value.untilMs,
        proposal: value.deal ? { deal: value.deal, acceptedBy: [] } : null,
      });
    case 'dealAccepted':
      return applyYes(draft, value.playerId);
    case 'talksEnded':
      draft.talks = null;
      return;
    case 'dealMade':
      return applyDeal(draft, value);
    case 'dealUndone':
      return undoDeal(draft);

    case 'tablesAdded':
      for (const plan of value.tables) draft.floor = withNewTable(draft.floor, plan, place.version);
      return;
    case 'tableChanged':
      return applyTableChange(draft, value, place.version);
    case 'tableRemoved':
      return deactivate(draft, value.table, null);
    case 'tableBroken':
      applySeatings(draft, value.moves);
      return deactivate(draft, value.table, value.moves);
    case 'buttonMoved':
      return changeTable(draft, value.table, { button: value.seat });
    case 'drawBegun':
      draft.drawCommandId = value.commandId;
      return;
    case 'seatsDrawn':
      if (value.isLast) draft.drawCommandId = null;
      return applySeatings(draft, value.seatings);
    case 'playerSeated':
    case 'playerMoved':
      return applySeatings(draft, [value]);
    case 'seatsSwapped':
      return applySeatings(draft, value.moves);
    case 'blueprintSaved':
      return;

    case 'movesSuggested':
      draft.suggestions = [...draft.suggestions, ...value.suggestions];
      draft.suggestionsMade += value.suggestions.length;
      return;
    case 'suggestionAccepted':
    case 'suggestionCancelled':
      return dropSuggestions(draft, [value.number]);
    case 'suggestionsExpired':
      return dropSuggestions(draft, value.numbers);
    case 'roundBegun':
      draft.round = value.round;
      draft.gate++;
      return;
    case 'handCompleted':
      return changeTable(draft, value.table, { gatePlayed: draft.gate });
    case 'handForHandEnded':
      draft.round = 0;
      draft.leftAfterHandForHand = draft.playersLeft;
      return;

    case 'tablesOrdered':
      for (const table of value.tables)
        changeLink(draft, table, ({ revision }) => ({
          orders: value.orders ?? null,
          revision: revision + 1,
        }));
      return;
    case 'directionsDelivered':
      return changeLink(draft, value.table, () => ({ delivered: value.revision }));
    case 'tableHeard':
      return changeLink(draft, value.table, () => ({ heard: value.report }));
    case 'buttonsSeen':
      for (const { table, button, bigBlind } of value.buttons)
        changeTable(draft, table, { button, bigBlind });
      return;
    case 'playerReleased':
      return applyRelease(draft, value);
    case 'playersArrived':
      for (const id of value.playerIds) endHandOver(draft, entrantIn(draft.field, id));
      return;
  }
}

export function evolve(
  before: TournamentState,
  { by, event }: TournamentEvent,
  place: EventPlace,
): Tournament {
  if (!event) throw new Error('This version does not know that tournament event.');
  if (!before) {
    if (event.$case !== 'created') throw new Error(`A tournament cannot begin with ${event.$case}.`);
    return created(event.value);
  }
  const draft = { ...before };
  apply(draft, event, by, place);
  return draft;
}
