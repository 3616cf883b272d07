import type { TournamentEvent } from '@cardroom/contracts/seating';

/**
 * The players who are told of this event, because their own entry reads differently after it. A new event does not
 * compile until it is listed here. None is sealed, since a tournament never learns a card.
 */
export function playersConcernedBy({ event }: TournamentEvent): readonly string[] | 'everyone' {
  switch (event?.$case) {
    case 'started':
    case 'registrationClosed':
    case 'finished':
    case 'cancelled':
    case 'offersRenewed':
      return 'everyone';
    case 'entryAccepted':
    case 'playerWithdrawn':
    case 'playerChanged':
    case 'playerReleased':
    case 'prizePaid':
    case 'bountyPaid':
    case 'chipsBought':
    case 'purchaseUndone':
    case 'offerEnded':
    case 'reEntryUndone':
      return [event.value.playerId];
    case 'playersBusted':
      return event.value.busts.flatMap(({ playerId, by }) => [playerId, ...by]);
    case 'ranOutOfChips':
      return event.value.busts.map(({ playerId }) => playerId);
    case 'knockoutCorrected':
      return [event.value.playerId, ...event.value.by];
    case 'dealMade':
      return event.value.shares.map(({ playerId }) => playerId);
    case 'topUpsAdded':
    case 'playersPlaced':
    case 'playersArrived':
      return event.value.playerIds;
    case 'created':
    case 'settingsChanged':
    case 'reopened':
    case 'sequelOpened':
    case 'clockChanged':
    case 'startPostponed':
    case 'entryRequested':
    case 'entryRefused':
    case 'entryRefunded':
    case 'playersEntered':
    case 'playerReEntered':
    case 'stacksGiven':
    case 'overlayPaid':
    case 'rebuyAsked':
    case 'rebuyChecked':
    case 'purchasesClosed':
    case 'talksOpened':
    case 'stacksCounted':
    case 'dealProposed':
    case 'dealAccepted':
    case 'talksEnded':
    case 'dealUndone':
    case 'bustUndone':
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
    case undefined:
      return [];
  }
}
