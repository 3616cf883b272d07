import type { Created } from '@cardroom/contracts/seating';
import { NO_FIELD } from './field.js';
import { NO_FLOOR } from './floor.js';
import type { Tournament } from './tournament.js';

export function created({ id, settings, atMs }: Created): Tournament {
  if (!settings) throw new Error(`Tournament ${id} was created without settings.`);
  return {
    id,
    settings,
    changedAt: {},
    lastLevelsEdit: null,
    status: 'registering',
    cancelReason: null,
    createdAt: atMs,
    startedAt: null,
    isRegistrationClosed: false,
    winnerId: null,
    sequelId: null,
    clock: { levelIndex: 0, remainingMs: 0, runningSince: null, isPaused: false, halt: null },
    field: NO_FIELD,
    players: 0,
    withdrawn: 0,
    entries: 0,
    playersLeft: 0,
    unplaced: [],
    finishers: [],
    rebuys: 0,
    addOns: 0,
    arePurchasesClosed: false,
    rebuysAsked: [],
    outOfChips: [],
    knockouts: [],
    unclaimedBounties: 0,
    talks: null,
    talksOpened: 0,
    talksAsked: [],
    proposals: 0,
    deal: null,
    floor: NO_FLOOR,
    drawCommandId: null,
    handOvers: 0,
    suggestions: [],
    suggestionsMade: 0,
    round: 0,
    gate: 0,
    leftAfterHandForHand: null,
    openEntries: [],
    escrow: 0,
    bountyEscrow: 0,
    prizesPaid: 0,
    refundsOwed: 0,
  };
}
