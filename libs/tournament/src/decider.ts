import { refuse, type Refused } from '@cardroom/contracts';
import type { Actor, Create, TournamentCommand, TournamentEvent } from '@cardroom/contracts/seating';
import type { Decider, Decision, Moment } from '@cardroom/decider';
import { pauseClock, resumeClock, setClock } from './clock.js';
import { acceptDeal, endTalks, openTalks, proposeDeal } from './club/deals.js';
import { correctKnockout } from './club/knockouts.js';
import { buyLive } from './club/purchases.js';
import { undoPurchase, undoReEntry } from './club/take-backs.js';
import { type Command, whyNotTaken } from './commands.js';
import { changeSettings } from './edits.js';
import { bustPlayers, undoBust } from './field/busts.js';
import { changePlayer, enterPlayers, reEnter, withdraw } from './field/entries.js';
import { breakTable } from './floor/breaks.js';
import { moveButton } from './floor/buttons.js';
import { continueDraw, drawSeats } from './floor/draw.js';
import { seatPlayer, swapSeats } from './floor/seats.js';
import { acceptSuggestion, cancelSuggestion, suggestMoves } from './floor/suggestions.js';
import { addTables, changeTable, removeTable } from './floor/tables.js';
import { completeHand, setHandForHand } from './hand-for-hand.js';
import { cancel, owesSequel, start } from './lifecycle.js';
import { TOURNAMENT_NOT_FOUND } from './lookups.js';
import { buyOnline, noteStack } from './online/buying.js';
import { noteDelivery } from './online/directions.js';
import { declineRebuy } from './online/rebuy-offers.js';
import { register, takeAnswer } from './online/registration.js';
import { hearTable, noteButtons } from './online/reports.js';
import { ALWAYS_UP, type RoomMoment, type Uptime } from './online/uptime.js';
import { Ruling } from './ruling.js';
import { afterLoss } from './online/after-loss.js';
import { settingsFor } from './settings.js';
import { evolve } from './state/evolve.js';
import type { TournamentState } from './state/tournament.js';
import { afterCommand, nextDeadline, beforeCommand } from './housekeeping.js';

function dispatch(ruling: Ruling, { $case, value }: Command): Refused | undefined {
  switch ($case) {
    case 'create':
      return refuse('TOURNAMENT_EXISTS', 'That tournament exists already.');
    case 'change':
      return changeSettings(ruling, value);
    case 'start':
      return start(ruling);
    case 'cancel':
      return cancel(ruling);
    case 'pauseClock':
      return pauseClock(ruling);
    case 'resumeClock':
      return resumeClock(ruling);
    case 'setClock':
      return setClock(ruling, value);
    case 'register':
      return register(ruling, value);
    case 'withdraw':
      return withdraw(ruling, value.playerId);
    case 'enterPlayers':
      return enterPlayers(ruling, value.players);
    case 'reEnter':
      return reEnter(ruling, value.playerId);
    case 'changePlayer':
      return changePlayer(ruling, value);
    case 'bustPlayers':
      return bustPlayers(ruling, value.busts);
    case 'undoBust':
      return undoBust(ruling, value.playerId);
    case 'undoReEntry':
      return undoReEntry(ruling, value.playerId);
    case 'claimKnockout':
      return correctKnockout(ruling, value);
    case 'undoKnockout':
      return correctKnockout(ruling, { playerId: value.playerId, by: [] });
    case 'buy':
      return ruling.tournament.settings.isOnline ? buyOnline(ruling, value) : buyLive(ruling, value);
    case 'undoPurchase':
      return undoPurchase(ruling, value);
    case 'declineRebuy':
      return declineRebuy(ruling, value.playerId);
    case 'openTalks':
      return openTalks(ruling, value);
    case 'proposeDeal':
      return proposeDeal(ruling, value);
    case 'acceptDeal':
      return acceptDeal(ruling, value);
    case 'endTalks':
      return endTalks(ruling, value);
    case 'addTables':
      return addTables(ruling, value.tables);
    case 'changeTable':
      return changeTable(ruling, value);
    case 'removeTable':
      return removeTable(ruling, value.tableId);
    case 'breakTable':
      return breakTable(ruling, value.tableId);
    case 'moveButton':
      return moveButton(ruling, value);
    case 'seatPlayer':
      return seatPlayer(ruling, value);
    case 'swapSeats':
      return swapSeats(ruling, value);
    case 'drawSeats':
      return drawSeats(ruling);
    case 'acceptSuggestion':
      return acceptSuggestion(ruling, value);
    case 'cancelSuggestion':
      return cancelSuggestion(ruling, value.suggestionId);
    case 'setHandForHand':
      return setHandForHand(ruling, value.enabled);
    case 'completeHand':
      return completeHand(ruling, value);
    case 'hearTable':
      return hearTable(ruling, value);

    case 'noteBlueprint':
      ruling.log({ $case: 'blueprintSaved', value });
      break;
    case 'suggestMoves':
      suggestMoves(ruling);
      break;
    case 'wake':
      continueDraw(ruling);
      break;
    case 'afterLoss':
      afterLoss(ruling);
      break;
    case 'entriesAnswered':
      for (const answer of value.answers) takeAnswer(ruling, answer);
      break;
    case 'noteStack':
      noteStack(ruling, value);
      break;
    case 'noteDelivery':
      noteDelivery(ruling, value);
      break;
    case 'noteButtons':
      noteButtons(ruling, value.buttons);
      break;
    case 'noteSequel':
      if (owesSequel(ruling.tournament)) ruling.log({ $case: 'sequelOpened', value });
      break;
  }
  return undefined;
}

function create(
  value: Create,
  by: Actor | undefined,
  { nowMs, version }: Moment,
): Decision<TournamentState, TournamentEvent> {
  const settings = settingsFor(value, nowMs, by?.id);
  if (!settings.ok) return settings;
  const created = { id: value.id, settings: settings.value, atMs: nowMs };
  const event: TournamentEvent = { by, event: { $case: 'created', value: created } };
  return { ok: true, events: [event], state: evolve(null, event, { version, index: 0 }) };
}

function decide(
  state: TournamentState,
  { by, command }: TournamentCommand,
  moment: RoomMoment,
): Decision<TournamentState, TournamentEvent> {
  if (!command) return refuse('UNKNOWN_COMMAND', 'This tournament does not know that command.');
  if (!state) return command.$case === 'create' ? create(command.value, by, moment) : TOURNAMENT_NOT_FOUND;
  const ruling = new Ruling(state, moment);
  beforeCommand(ruling);
  ruling.by = by;
  const refusal = whyNotTaken(ruling, command) ?? dispatch(ruling, command);
  if (refusal) return refusal;
  ruling.by = undefined;
  afterCommand(ruling);
  return { ok: true, events: ruling.events, state: ruling.tournament };
}

type TournamentDecider = Decider<TournamentState, TournamentCommand, TournamentEvent>;

/** The rules in a room whose outages `uptimeNow` tells of. */
export function deciderWith(uptimeNow: () => Uptime): TournamentDecider {
  return {
    initial: null,
    decide: (state, command, moment) => decide(state, command, { ...moment, uptime: uptimeNow() }),
    evolve,
    nextDeadline,
  };
}

/** For reading a log, or looking ahead at a command, where outages make no difference. */
export const tournamentDecider = deciderWith(() => ALWAYS_UP);
