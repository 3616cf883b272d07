import type { TableEvent } from './gen/cardroom/table/v1/events.js';

export * from './gen/cardroom/table/v1/commands.js';
export * from './gen/cardroom/table/v1/events.js';
export * from './gen/cardroom/table/v1/tournament.js';
export * from './gen/cardroom/table/v1/values.js';
export * from './gen/cardroom/table/v1/waiting.js';

export * from './table-requests.js';

export const TABLE_LOG = 'table';

/**
 * Who may know of each event. A new one does not compile until it is listed here.
 * - `table`: everyone who watches is told, in one public message.
 * - `room`: it holds no hidden card, but no viewer is told.
 * - `hole`: it is sealed under that key, and only the cards' holder is told.
 * - `dealer`: it is sealed under that key, and nobody is told.
 */
export const AUDIENCES = {
  handStarted: 'table',
  forcedBetsPosted: 'table',
  cardsDealt: 'table',
  boardDealt: 'table',
  bettingStarted: 'table',
  turnStarted: 'table',
  turnExtended: 'table',
  playerActed: 'table',
  betsGathered: 'table',
  handsShown: 'table',
  handSettled: 'table',
  cardsShown: 'table',
  drawStarted: 'table',
  playerDrew: 'table',
  bombPotCalled: 'table',
  gameChoiceOffered: 'table',
  gameChosen: 'table',
  preferencesSet: 'table',
  statusChanged: 'table',
  settingsScheduled: 'table',
  settingsChanged: 'table',
  deckRedrawn: 'table',
  buyInRequested: 'table',
  buyInWithdrawn: 'table',
  buyInRefused: 'table',
  buyInRefunded: 'table',
  playerSeated: 'table',
  chipsBought: 'table',
  chipsAdded: 'table',
  playerLeft: 'table',
  satOut: 'table',
  satIn: 'table',
  leaveBooked: 'table',
  playerReleased: 'table',
  dealScheduled: 'room',
  closingScheduled: 'room',
  tableOpened: 'room',
  playerBarred: 'room',
  playerUnbarred: 'room',
  adminLooked: 'room',
  deckCommitted: 'room',
  seedGiven: 'room',
  seatsKept: 'room',
  betsRefunded: 'room',
  chipsWrittenOff: 'room',
  showBooked: 'room',
  absencesExtended: 'room',
  directed: 'room',
  reportFiled: 'room',
  reportDelivered: 'room',
  holeCardsDealt: 'hole',
  cardsDrawn: 'hole',
  stubShuffled: 'dealer',
  deckShuffled: 'dealer',
  secretKept: 'dealer',
} as const satisfies Record<NonNullable<TableEvent['event']>['$case'], 'table' | 'room' | 'hole' | 'dealer'>;

/** The key that an event must be sealed under, if any. */
export function secrecyOf({ event }: TableEvent): 'dealer' | 'hole' | undefined {
  const audience = event && AUDIENCES[event.$case];
  return audience === 'table' || audience === 'room' ? undefined : audience;
}
