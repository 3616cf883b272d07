import { AUDIENCES, type TableEvent } from '@cardroom/contracts/table';

/** A logged event without its envelope. */
export type PokerEvent = NonNullable<TableEvent['event']>;

export type EventOf<Case extends PokerEvent['$case']> = Extract<PokerEvent, { $case: Case }>;

/** What happens within one hand, once it has started. */
export type HandEvent = EventOf<
  | 'deckShuffled'
  | 'forcedBetsPosted'
  | 'cardsDealt'
  | 'holeCardsDealt'
  | 'boardDealt'
  | 'bettingStarted'
  | 'turnStarted'
  | 'turnExtended'
  | 'playerActed'
  | 'betsGathered'
  | 'handsShown'
  | 'handSettled'
  | 'cardsShown'
  | 'drawStarted'
  | 'stubShuffled'
  | 'playerDrew'
  | 'cardsDrawn'
>;

export function isHandEvent(event: PokerEvent): event is HandEvent {
  switch (event.$case) {
    case 'playerActed':
    case 'turnStarted':
    case 'bettingStarted':
    case 'betsGathered':
    case 'holeCardsDealt':
    case 'boardDealt':
    case 'cardsDealt':
    case 'forcedBetsPosted':
    case 'deckShuffled':
    case 'handsShown':
    case 'handSettled':
    case 'turnExtended':
    case 'cardsShown':
    case 'drawStarted':
    case 'stubShuffled':
    case 'playerDrew':
    case 'cardsDrawn':
      return true;
    default:
      return false;
  }
}

/** Whether an event belongs in the history of the latest hand. Events that only the dealer may see never do. */
export function belongsToHand({ event }: TableEvent): boolean {
  if (event === undefined || AUDIENCES[event.$case] === 'dealer') return false;
  return event.$case === 'handStarted' || isHandEvent(event);
}

/**
 * Throws if a field is missing. Protobuf lets any field be absent, but where the rules always write one, absence means
 * a damaged log.
 */
export function present<Part>(part: Part | null | undefined, what: string): Part {
  if (part === undefined || part === null) throw new Error(`The table's log is damaged: ${what} is missing.`);
  return part;
}
