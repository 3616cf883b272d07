export { type Random, seededRandom } from '@cardroom/cards';
export type * from '@cardroom/contracts/api';
export { guarded, unguarded } from '@cardroom/contracts/spreadsheet-text';
export { TOURNAMENT_DEFAULTS } from '@cardroom/contracts/tournament-defaults';
export {
  byVariant,
  DEFAULT_MIX,
  hasBoard,
  MIX_PRESETS,
  VARIANT_FACTS,
  type VariantFacts,
} from '@cardroom/contracts/variants';
export { dayOf, isoTimeOf, momentOf, withOwnTime } from '@cardroom/contracts/zoned-time';
export { judge, type Verdict } from '@cardroom/fairness';
export { reduceView } from '@cardroom/poker';
export {
  arcsOf,
  BET_NAMES,
  type BetKind,
  betsOf,
  betWords,
  BOARD_SIZE,
  callBets,
  colorOf,
  type Hits,
  type Layout,
  neighborsOf,
  pastBetOn,
  type PayoutLine,
  payoutsOf,
  type Placement,
  type PocketColor,
  pocketsOf,
  pocketWords,
  readTarget,
  returnsOf,
  type RouletteBet,
  type Spot,
  spotAt,
  spotsOf,
  TRACKED_SPINS,
  type Tracker,
  trackerOf,
} from '@cardroom/roulette';
export type { Cashier, CashierState, PendingCashOut } from './cashier.js';
export type { CasinoSnapshot, CasinoTable } from './casino-table.js';
export { CardroomClient, type ClientOptions } from './client.js';
export type { ConnectionStatus } from './connection.js';
export type { SessionEnd } from './credentials.js';
export { type Equities, equitiesOf } from './equities.js';
export { CardroomError } from './errors.js';
export { type Check, type Fairness, proofFile } from './fairness/fairness.js';
export type { Subject } from './fairness/notebook.js';
export { browserWitnessStore, memoryWitnessStore, type WitnessStore } from './fairness/witness-store.js';
export { describeHand, estimateEquity, type HandSoFar } from './hand-strength.js';
export type { HedgeEm } from './hedgeem.js';
export type { Push } from './link.js';
export type { Live, Unsubscribe } from './listeners.js';
export type { Lobby, LobbyFilter, LobbyState } from './lobby.js';
export type { Timing } from './retry.js';
export type { RouletteSnapshot, RouletteTable, SpinOutcome } from './roulette-table.js';
export { type Api, type ArgumentsOf, type CallOptions, everyItem } from './routes.js';
export { browserSessionStore, memorySessionStore, type SessionStore } from './session-store.js';
export type { Move, Seats, SeatsState } from './seats.js';
export type { Tournament, TournamentSnapshot } from './tournament.js';
export { usualDiscards } from './usual-discards.js';
export type { Seating, Table } from './table.js';
export type { TableSnapshot, TableStep, Turn } from './table-mirror.js';
