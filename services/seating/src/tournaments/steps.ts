import { randomUUID } from 'node:crypto';
import {
  type EntryAnswer,
  type Place,
  Purchase,
  type RebuyAsked,
  SEATING_LOG,
  seatingLog,
  type TournamentCommand,
} from '@cardroom/contracts/seating';
import { tableCalls, tableLog } from '@cardroom/contracts/table-service';
import { walletCalls } from '@cardroom/contracts/wallet';
import type { Step } from '@cardroom/event-log';
import { type Bus, definiteRefusalIn, idFrom } from '@cardroom/service-kit';
import {
  directionsFor,
  entrantIn,
  type OpenEntry,
  owesSequel,
  sequelOf,
  sittingAt,
  type Table,
  tableIdOf,
  tablesToDirect,
  type Tournament,
  unseatedIn,
} from '@cardroom/tournament';
import type { SeasonStore } from '../seasons/season-store.js';

type TournamentStep = Step<TournamentCommand>;

/**
 * How many tables are sent directions at once. A new level concerns every table, and their answers must not fill
 * the tournament's queue.
 */
const DIRECTED_AT_ONCE = 64;

const KINDS: Partial<Record<Purchase, 'rebuy' | 'add_on'>> = {
  [Purchase.REBUY]: 'rebuy',
  [Purchase.ADD_ON]: 'add_on',
};

export function reportCommandId(tableId: string, report: number): string {
  return `${tableId}/report/${report}`;
}

/** All that a tournament has logged as an intent and not yet seen done. */
export function stepsOf(bus: Bus, seasons: SeasonStore, tournament: Tournament): TournamentStep[] {
  const { openEntries, rebuysAsked, drawCommandId } = tournament;
  return [
    ...(openEntries[0] ? [entriesStep(bus, tournament, openEntries[0].place)] : []),
    ...rebuysAsked.map((asked) => stackStep(bus, tournament, asked)),
    ...tablesToDirect(tournament)
      .slice(0, DIRECTED_AT_ONCE)
      .map((table) => directionsStep(bus, tournament, table)),
    ...(drawCommandId === null ? [] : [drawStep(drawCommandId, unseatedIn(tournament))]),
    ...(owesSequel(tournament) ? [sequelStep(bus, seasons, tournament)] : []),
  ];
}

/**
 * Asks the wallet for each entry under the place of its intent, so that every owner asks for the same transfer. The
 * answers are logged in one commit, and entries that are logged meanwhile wait for the next such step.
 */
function entriesStep(bus: Bus, { id: aggregateId, openEntries }: Tournament, oldest: Place): TournamentStep {
  const answerTo = async ({
    place,
    playerId,
    buyIn,
    fee,
    bounty = 0,
    purchase,
  }: OpenEntry): Promise<EntryAnswer> => {
    const cause = { log: SEATING_LOG, aggregateId, ...place };
    const price = { playerId, buyIn: buyIn + bounty, fee, kind: purchase && KINDS[purchase] };
    const refusal = definiteRefusalIn(await bus.call(walletCalls.entry, { cause, ...price }));
    return { request: place, refusal };
  };
  return {
    key: `entries/${oldest.version}/${oldest.index}`,
    commandIds: openEntries.map(({ commandId }) => commandId),
    ask: async () => {
      const answers = await Promise.all(openEntries.map(answerTo));
      return { command: { $case: 'entriesAnswered', value: { answers } } };
    },
  };
}

/** Asks a player's table for their stack. No chip has moved yet, so a table that does not answer only costs the rebuy. */
function stackStep(bus: Bus, { id, field }: Tournament, { playerId, commandId }: RebuyAsked): TournamentStep {
  return {
    key: `stack/${commandId}`,
    commandIds: [commandId],
    ask: async () => {
      const spot = sittingAt(entrantIn(field, playerId));
      const answer = spot && (await bus.call(tableCalls.counts, { tableIds: [tableIdOf(id, spot.table)] }));
      const stacks = answer?.ok ? answer.value.counts[0]?.stacks : undefined;
      const stack = stacks?.find((each) => each.playerId === playerId)?.stack;
      return { command: { $case: 'noteStack', value: { commandId, stack } } };
    },
  };
}

/**
 * Sends a table its directions, and retries after any refusal, since they may carry a player's whole stack. The
 * table's last report is answered only after that, so the table learns what follows from a bust before it deals
 * again.
 */
function directionsStep(bus: Bus, tournament: Tournament, table: Table): TournamentStep {
  const tableId = tableIdOf(tournament.id, table.number);
  const { revision, heard } = table.link;
  return {
    key: `directions/${table.number}/${revision}`,
    commandIds: [reportCommandId(tableId, heard)],
    ask: async () => {
      const command = { $case: 'direct', value: directionsFor(tournament, table) } as const;
      const answer = await bus.command(tableLog, tableId, {
        commandId: `direct/${randomUUID()}`,
        command: { command },
      });
      if (!answer.ok) throw new Error(answer.refusal.message);
      return { command: { $case: 'noteDelivery', value: { table: table.number, revision } } };
    },
  };
}

/**
 * Wakes the tournament for the next part of a large seat draw. Being a step holds the director's answer back until
 * the last part is logged.
 */
function drawStep(commandId: string, unseated: number): TournamentStep {
  return {
    key: `draw/${unseated}`,
    commandIds: [commandId],
    ask: () => Promise.resolve({ command: { $case: 'wake', value: {} } }),
  };
}

function sequelStep(bus: Bus, seasons: SeasonStore, tournament: Tournament): TournamentStep {
  const key = `${tournament.id}/sequel`;
  return {
    key,
    commandIds: [],
    ask: async () => {
      const id = idFrom(key);
      const season = await seasons.inherited(tournament.settings.seasonId, Date.now());
      if (!season.ok) throw new Error(season.refusal.message);
      const settings = { ...tournament.settings, seasonId: season.value };
      const command = { $case: 'create', value: sequelOf(settings, id) } as const;
      const answer = await bus.command(seatingLog, id, {
        commandId: `sequel/${randomUUID()}`,
        command: { command },
      });
      if (!answer.ok && answer.refusal.code !== 'TOURNAMENT_EXISTS') throw new Error(answer.refusal.message);
      return { command: { $case: 'noteSequel', value: { id } } };
    },
  };
}
