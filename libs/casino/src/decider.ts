import { type EventPlace, IN_MAINTENANCE, refuse } from '@cardroom/contracts';
import { type CasinoCommand, type CasinoEvent, type Move, Reason } from '@cardroom/contracts/casino';
import { type Decider, folded } from '@cardroom/decider';
import { hexOf } from '@cardroom/fairness';
import { gameNamed, tableAfter } from './evolve.js';
import {
  type CasinoGame,
  type Dealing,
  isOpenTo,
  isShared,
  notFound,
  type Proposal,
  type Reservation,
  type Table,
} from './game.js';
import { claimOf, close, configure, idTaken, open, reserve, settingsFor } from './opening.js';
import { readFields } from './read-fields.js';
import { afterLoss, afterRestore, RESERVATION_VOIDED } from './recovery.js';
import { stakesOf } from './stake-book.js';
import { noteHolds, notePayments } from './staking.js';

/** Raise it when the shape or meaning of any game's state changes. */
export const CASINO_STATE_VERSION = 5;

export interface CasinoState {
  readonly table: Table | null;
  readonly secret: readonly number[];
  readonly source: string;
  readonly reservation: Reservation | null;
}

/** The operator's settings, by the game's name. */
export type HouseSettings = Readonly<Partial<Record<string, object>>>;

type Command = NonNullable<CasinoCommand['command']>;

/**
 * Whether maintenance refuses this command. A shared table only waits for players once opened, but a player's own game
 * is dealt at once.
 */
function startsAGame({ $case, value }: Command): boolean {
  return $case === 'reserve' || ($case === 'open' && !isShared(value));
}

function decideMove(game: CasinoGame, table: Table, asked: Move, dealing: Dealing): Proposal {
  const { playerId } = asked;
  if (!isOpenTo(playerId, asked.game, table)) return notFound();
  const move = readFields(game.moves, JSON.parse(asked.json), 'INVALID_INPUT', 'move');
  if (!move.ok) return move;
  // Repeats are found in the stakes, since a full table takes more bets in one round than the host keeps receipts for.
  const isRepeat = stakesOf(table.stakes, playerId).some(({ commandId }) => commandId === dealing.commandId);
  return isRepeat ? { ok: true, events: [] } : game.decide(table, playerId, move.value, dealing);
}

/** One decider for every game: the shared commands are answered here, and the rest go to the table's game. */
export function casinoDecider(
  games: readonly CasinoGame[],
  house: HouseSettings = {},
): Decider<CasinoState, CasinoCommand, CasinoEvent> {
  const deadlineOf = (table: Table | null): number | undefined =>
    table ? gameNamed(games, table.game).nextDeadline(table) : undefined;

  function propose({ table, reservation }: CasinoState, command: Command, dealing: Dealing): Proposal {
    if (dealing.maintenance && startsAGame(command)) return IN_MAINTENANCE;
    if (command.$case === 'reserve') {
      const game = games.find(({ name }) => name === command.value.game);
      if (!game) return notFound();
      return table || reservation ? idTaken() : reserve(game, command.value.ownerId, dealing);
    }
    if (command.$case === 'open' || command.$case === 'configure') {
      const game = games.find(({ name }) => name === command.value.game);
      if (!game) return notFound();
      const settings = settingsFor(game, house[game.name], command.value.settings);
      if (!settings.ok) return settings;
      if (command.$case === 'open') {
        const claimed = claimOf(reservation, table, command.value);
        return claimed.ok
          ? open(game, table, command.value, settings.value, dealing, claimed.value)
          : claimed;
      }
      if (table?.game !== game.name) return notFound();
      return configure(game, table, command.value, settings.value, dealing);
    }
    const isRecovery = command.$case === 'afterRestore' || command.$case === 'afterLoss';
    if (!table) return isRecovery && reservation ? { ok: true, events: [RESERVATION_VOIDED] } : notFound();
    const game = gameNamed(games, table.game);
    const log = (events: CasinoEvent[] = []): Proposal => ({ ok: true, events });
    switch (command.$case) {
      case 'close':
        return command.value.game === game.name
          ? log(close(game, table, command.value, dealing))
          : notFound();
      case 'wake':
        return log((deadlineOf(table) ?? Infinity) <= dealing.nowMs ? game.wake(table, dealing) : []);
      case 'resume':
        return log(deadlineOf(table) === undefined ? [] : game.resume(table, dealing));
      case 'shutDown':
        return log(table.closedBy === null ? game.interrupt(table, Reason.SHUTDOWN, dealing) : []);
      case 'afterRestore':
        return log(afterRestore(game, table, dealing));
      case 'afterLoss':
        return log(afterLoss(game, table, dealing));
      case 'noteHolds':
        return log(noteHolds(table.stakes, command.value));
      case 'notePayments':
        return log(notePayments(table.stakes, command.value));
      case 'noteAbsence':
        return log(game.attendance?.absent(table, command.value.playerIds, dealing));
      case 'noteResult':
        return log(game.takeResult?.(table, JSON.parse(command.value)));
      case 'move':
        return decideMove(game, table, command.value, dealing);
    }
  }

  function evolve(state: CasinoState, logged: CasinoEvent, place: EventPlace): CasinoState {
    const { event } = logged;
    if (event?.$case === 'secretKept')
      return { ...state, secret: event.value.values, source: hexOf(event.value.source) };
    if (event?.$case === 'reserved')
      return { ...state, reservation: { ...event.value, commitment: hexOf(event.value.commitment) } };
    if (event?.$case === 'reservationVoided') return { ...state, reservation: null };
    const { table, secret, source, reservation } = state;
    return { table: tableAfter(games, table, logged, place), secret, source, reservation };
  }

  return {
    initial: { table: null, secret: [], source: '', reservation: null },
    decide(state, { command }, moment) {
      if (!command) return refuse('INVALID_INPUT', 'Unknown command.');
      const proposal = propose(state, command, { ...moment, secret: state.secret, source: state.source });
      return proposal.ok
        ? { ...proposal, state: folded(evolve, state, proposal.events, moment.version) }
        : proposal;
    },
    evolve,
    nextDeadline: ({ table }) => deadlineOf(table),
  };
}
