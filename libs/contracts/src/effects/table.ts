import type { TableEvent } from '../gen/cardroom/table/v1/events.js';
import type { EventEffect } from './effects.js';

export function tableEffectOf({ event }: TableEvent): EventEffect {
  switch (event?.$case) {
    case 'tableOpened': {
      const name = event.value.settings?.name;
      return name ? { terms: { $case: 'accountName', value: name } } : null;
    }
    case 'settingsChanged': {
      const { isRenamed, settings } = event.value;
      return isRenamed && settings ? { terms: { $case: 'accountName', value: settings.name } } : null;
    }
    case 'playerLeft': {
      const { playerId, cashOut: amount } = event.value;
      return amount === 0 ? null : { terms: { $case: 'cashOut', value: { playerId, amount } } };
    }
    case 'buyInRefunded': {
      const { playerId, amount } = event.value;
      return amount === 0 ? null : { terms: { $case: 'refund', value: { playerId, amount } } };
    }
    case 'betsRefunded': {
      const { handNumber: round, playerId, amount } = event.value;
      return amount === 0 ? null : { round, terms: { $case: 'refund', value: { playerId, amount } } };
    }
    case 'handSettled': {
      const { handNumber: round, rake } = event.value;
      return rake === 0 ? null : { round, terms: { $case: 'rake', value: rake } };
    }
    case 'handStarted':
    case 'deckShuffled':
    case 'forcedBetsPosted':
    case 'cardsDealt':
    case 'holeCardsDealt':
    case 'boardDealt':
    case 'bettingStarted':
    case 'turnStarted':
    case 'turnExtended':
    case 'playerActed':
    case 'betsGathered':
    case 'handsShown':
    case 'cardsShown':
    case 'drawStarted':
    case 'stubShuffled':
    case 'playerDrew':
    case 'cardsDrawn':
    case 'bombPotCalled':
    case 'gameChoiceOffered':
    case 'gameChosen':
    case 'preferencesSet':
    case 'dealScheduled':
    case 'closingScheduled':
    case 'statusChanged':
    case 'settingsScheduled':
    case 'playerBarred':
    case 'adminLooked':
    case 'playerUnbarred':
    case 'deckCommitted':
    case 'secretKept':
    case 'seedGiven':
    case 'deckRedrawn':
    case 'buyInRequested':
    case 'buyInWithdrawn':
    case 'buyInRefused':
    case 'playerSeated':
    case 'chipsBought':
    case 'chipsAdded':
    case 'seatsKept':
    case 'chipsWrittenOff':
    case 'satOut':
    case 'satIn':
    case 'leaveBooked':
    case 'showBooked':
    case 'absencesExtended':
    case 'directed':
    case 'playerReleased':
    case 'reportFiled':
    case 'reportDelivered':
    case undefined:
      return null;
  }
}
