import type { Question } from './company.js';

/** The games that were under way when the backup was taken. */
export interface Games {
  readonly table: string;
  readonly tournament: string;
  readonly roulette: string;
  readonly round: number;
  readonly hedgeEm: string;
}

export interface Fact {
  readonly question: Question;
  readonly answer: object;
}

export interface StoredSnapshot {
  readonly log: 'table' | 'seating' | 'casino';
  readonly id: string;
  readonly version: number;
  readonly stateVersion: number;
}

/** What the release itself said about its room. Old releases keep this, so its form may only be added to. */
export interface Facts {
  readonly games: Games;
  readonly snapshots: readonly StoredSnapshot[];
  /** True for ever. */
  readonly history: readonly Fact[];
  /** True until play goes on. */
  readonly underWay: readonly Fact[];
  /** True once `finishPlay` has run: the decks and the pocket were settled before the backup. */
  readonly ending: readonly Fact[];
}
