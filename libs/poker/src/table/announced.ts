import type { PokerEvent } from '../event.js';

/** Whether everyone at the table is told of an event. Each such event is exactly one public message. */
export function isAnnounced({ $case, value }: PokerEvent): boolean {
  switch ($case) {
    // The commonest come first.
    case 'playerActed':
    case 'turnStarted':
      return true;
    case 'holeCardsDealt':
    case 'deckShuffled':
    case 'deckCommitted':
    case 'secretKept':
    case 'seedGiven':
    case 'dealScheduled':
    case 'tableOpened':
    case 'playerBarred':
    case 'playerUnbarred':
    case 'adminLooked':
    case 'showBooked':
    case 'absencesExtended':
    case 'seatsKept':
    case 'betsRefunded':
    case 'chipsWrittenOff':
    case 'directed':
    case 'reportFiled':
    case 'reportDelivered':
      return false;
    case 'buyInRequested':
      return value.seat > 0;
    case 'buyInWithdrawn':
    case 'buyInRefused':
    case 'buyInRefunded':
      return value.releasedSeat > 0;
    default:
      return true;
  }
}
