import { refuse, type Refused } from '@cardroom/contracts';
import { type Arrival, type Directions, type TableCommand, TableStatus } from '@cardroom/contracts/table';
import { TABLE_CLOSED } from '../buy-ins.js';
import { adoptSettings } from '../controls.js';
import type { Ruling } from '../ruling.js';
import { extendAbsences } from '../sitting-out.js';
import { runningHand, type TableState } from '../state.js';
import { callOff } from '../voiding.js';
import { tournamentSettingsFor } from './settings.js';

type CommandName = NonNullable<TableCommand['command']>['$case'];

const BY_DIRECTOR = "The tournament's director controls this table, through the tournament.";

const NOT_IN_A_TOURNAMENT: Partial<Record<CommandName, string>> = {
  join: 'The tournament gives out these seats. Register for it to get one.',
  rebuy: 'Tournament chips cannot be bought at the table.',
  leave: 'Tournament chips stay at the table. Sit out, and your blinds are posted for you.',
  pause: BY_DIRECTOR,
  resume: BY_DIRECTOR,
  close: BY_DIRECTOR,
  changeSettings: BY_DIRECTOR,
  callBombPot: BY_DIRECTOR,
  removePlayer: BY_DIRECTOR,
  unbarPlayer: BY_DIRECTOR,
};

/** Refuses, at a tournament's table, what only a cash table does. */
export function whyNotInTournament(table: TableState, command: CommandName): Refused | undefined {
  const why = table.tournament.directions && NOT_IN_A_TOURNAMENT[command];
  return why ? refuse('TOURNAMENT_TABLE', why) : undefined;
}

function invalidDirections(message: string): Refused {
  return refuse('INVALID_DIRECTIONS', message);
}

function whyNotArrivals(table: TableState, arrivals: readonly Arrival[]): Refused | undefined {
  const coming = arrivals.filter(({ moveId }) => !table.tournament.arrived.includes(moveId));
  if (coming.length > 0 && table.status === TableStatus.CLOSED) return TABLE_CLOSED;
  const { maxPlayers } = table.settings;
  if (coming.some(({ seat }) => seat < 1 || seat > maxPlayers)) {
    return invalidDirections(`This table's seats are 1 to ${maxPlayers}.`);
  }
  if (new Set(arrivals.map(({ moveId }) => moveId)).size < arrivals.length) {
    return invalidDirections('Each arrival needs a move id of its own.');
  }
  const chips = coming.reduce((sum, { stack }) => sum + stack, table.chips);
  return coming.every(({ stack }) => stack >= 1) && Number.isSafeInteger(chips)
    ? undefined
    : invalidDirections("An arrival brings at least 1 chip, and a table's chips stay below 2^53.");
}

/** Logs the tournament's newest directions. `followDirections` makes their moves when the hand allows. */
export function direct(ruling: Ruling, directions: Directions): Refused | undefined {
  const { table } = ruling;
  const { tournamentId, revision, setup, blinds, arrivals, paused } = directions;
  const isOpened = table.status !== TableStatus.UNSPECIFIED;
  if (tournamentId === '' || (isOpened && table.settings.tournamentId !== tournamentId)) {
    return invalidDirections("This table is not that tournament's.");
  }
  if (revision <= (table.tournament.directions?.revision ?? -1)) return undefined;
  if (table.status === TableStatus.CLOSED) return whyNotArrivals(table, arrivals);
  if (!setup || !blinds) return invalidDirections('Directions need a setup and blinds.');
  const settings = tournamentSettingsFor(tournamentId, setup, blinds);
  if (!settings.ok) return settings;

  if (!isOpened)
    ruling.log({ $case: 'tableOpened', value: { hostId: tournamentId, settings: settings.value } });
  const refusal = whyNotArrivals(table, arrivals);
  if (refusal) return refusal;
  ruling.log({ $case: 'directed', value: directions });
  const { gameType, limit, variants, handsPerVariant, mix, maxPlayers } = table.settings;
  adoptSettings(
    ruling,
    { ...settings.value, gameType, limit, variants, handsPerVariant, mix, maxPlayers },
    '',
  );
  const hand = directions.isCancelled ? runningHand(table) : undefined;
  if (hand) callOff(ruling, hand, { reason: 'The tournament was cancelled.', byPlayerId: '' });
  // A table that is about to close has not been paused, and its players must not be told so.
  if (directions.close) return undefined;
  const status = paused ? TableStatus.PAUSED : TableStatus.OPEN;
  if (status === table.status) return undefined;
  ruling.log({ $case: 'statusChanged', value: { status, byPlayerId: '' } });
  if (!paused) extendAbsences(ruling);
  return undefined;
}
