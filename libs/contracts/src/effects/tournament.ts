import type { TournamentEvent } from '../gen/cardroom/seating/v1/events.js';
import type { EventEffect } from './effects.js';

export function tournamentEffectOf({ event }: TournamentEvent): EventEffect {
  switch (event?.$case) {
    case 'created':
    case 'settingsChanged': {
      const settings = event.$case === 'created' ? event.value.settings : event.value;
      return settings?.isOnline ? { terms: { $case: 'accountName', value: settings.name } } : null;
    }
    case 'entryRefunded': {
      const { playerId, fee, bounty = 0 } = event.value;
      const buyIn = event.value.buyIn + bounty;
      return buyIn + fee === 0 ? null : { terms: { $case: 'entryRefund', value: { playerId, buyIn, fee } } };
    }
    case 'prizePaid': {
      const { playerId, amount } = event.value;
      return amount === 0 ? null : { terms: { $case: 'prize', value: { playerId, amount } } };
    }
    case 'bountyPaid': {
      const { playerId, amount } = event.value;
      return { terms: { $case: 'bounty', value: { playerId, amount } } };
    }
    case 'overlayPaid':
      return { terms: { $case: 'overlay', value: event.value.amount } };
    case 'started':
    case 'registrationClosed':
    case 'finished':
    case 'reopened':
    case 'cancelled':
    case 'sequelOpened':
    case 'clockChanged':
    case 'startPostponed':
    case 'entryRequested':
    case 'entryAccepted':
    case 'entryRefused':
    case 'playersEntered':
    case 'playerReEntered':
    case 'playerWithdrawn':
    case 'playerChanged':
    case 'playersBusted':
    case 'playersPlaced':
    case 'bustUndone':
    case 'stacksGiven':
    case 'reEntryUndone':
    case 'knockoutCorrected':
    case 'chipsBought':
    case 'purchaseUndone':
    case 'rebuyAsked':
    case 'rebuyChecked':
    case 'ranOutOfChips':
    case 'offersRenewed':
    case 'offerEnded':
    case 'topUpsAdded':
    case 'purchasesClosed':
    case 'talksOpened':
    case 'stacksCounted':
    case 'dealProposed':
    case 'dealAccepted':
    case 'talksEnded':
    case 'dealMade':
    case 'dealUndone':
    case 'tablesAdded':
    case 'tableChanged':
    case 'tableRemoved':
    case 'tableBroken':
    case 'buttonMoved':
    case 'drawBegun':
    case 'seatsDrawn':
    case 'playerSeated':
    case 'playerMoved':
    case 'seatsSwapped':
    case 'blueprintSaved':
    case 'movesSuggested':
    case 'suggestionAccepted':
    case 'suggestionCancelled':
    case 'suggestionsExpired':
    case 'roundBegun':
    case 'handCompleted':
    case 'handForHandEnded':
    case 'tablesOrdered':
    case 'directionsDelivered':
    case 'tableHeard':
    case 'buttonsSeen':
    case 'playerReleased':
    case 'playersArrived':
    case undefined:
      return null;
  }
}
