import { type Outcome, refuse, type Refused } from '@cardroom/contracts';
import type { AcceptSuggestion, Seating, Suggestion } from '@cardroom/contracts/seating';
import { suggestionNumberIn } from '../ids.js';
import { whyNotSeatOf } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { entrantIn } from '../state/field.js';
import { tableIn } from '../state/floor.js';
import type { Tournament } from '../state/tournament.js';
import { MovePlan } from './plan.js';
import { seatingOf, whyNotFree, whyNotMoved } from './seats.js';

/** The most suggestions pending at once, so that they fit in one message. More are made as these are taken. */
export const SUGGESTIONS_MAX = 500;

export function moveOf({ number, move }: Suggestion): Seating {
  if (!move) throw new Error(`Suggestion ${number} has no move.`);
  return move;
}

/** Expires the suggestions that are out of date, and gives the plan that the rest make. */
function review(ruling: Ruling, hasChanged: (table: number) => boolean): MovePlan {
  const plan = new MovePlan(ruling.tournament, ruling.moment.random);
  const closing = plan.closingMove();
  const isStillClosing = ({ playerId, table, seat }: Seating): boolean =>
    closing?.playerId === playerId &&
    closing.table === table &&
    tableIn(ruling.tournament.floor, table).seats[seat - 1] === null;
  const isGood = (move: Seating): boolean =>
    !hasChanged(move.fromTable) && !hasChanged(move.table) && (isStillClosing(move) || plan.adopt(move));
  const numbers = ruling.tournament.suggestions
    .filter((each) => !isGood(moveOf(each)))
    .map(({ number }) => number);
  if (numbers.length > 0) ruling.log({ $case: 'suggestionsExpired', value: { numbers } });
  return plan;
}

function suggestTheRest(ruling: Ruling, plan: MovePlan): void {
  const { suggestions: pending, suggestionsMade } = ruling.tournament;
  const closing = pending.length === 0 ? plan.closingMove() : undefined;
  const suggestions = (closing ? [closing] : plan.extend(SUGGESTIONS_MAX - pending.length)).map(
    (move, at) => ({ number: suggestionsMade + at + 1, move, atMs: ruling.moment.nowMs }),
  );
  if (suggestions.length > 0) ruling.log({ $case: 'movesSuggested', value: { suggestions } });
}

/**
 * Adds suggestions until the floor would balance. Pending ones stay, so that two directors who ask see the same ones.
 */
export function suggestMoves(ruling: Ruling): void {
  suggestTheRest(
    ruling,
    review(ruling, () => false),
  );
}

function acceptedIn({ events, before }: Ruling): Seating | undefined {
  const accepted = events.map(({ event }) => event).find((event) => event?.$case === 'suggestionAccepted');
  return accepted && before.suggestions.find(({ number }) => number === accepted.value.number)?.move;
}

/** Follows every command, so that a pending suggestion is always a good one. */
export function refreshSuggestions(ruling: Ruling): void {
  const { before, tournament } = ruling;
  const { floor, field, suggestions } = tournament;
  if (before.suggestions.length === 0 || (before.floor === floor && before.field === field)) return;
  const accepted = acceptedIn(ruling);
  const isAsSuggested =
    accepted && tableIn(floor, accepted.table).seats[accepted.seat - 1] === accepted.playerId;
  if (isAsSuggested && suggestions.length > 0) return;
  const plan = review(ruling, (table) => {
    const [was, is] = [tableIn(before.floor, table), tableIn(floor, table)];
    return !accepted && (was.seats !== is.seats || was.button !== is.button);
  });
  if (tournament.suggestions !== suggestions || before.floor.census !== floor.census)
    suggestTheRest(ruling, plan);
}

function pendingNamed(
  { id, suggestions, suggestionsMade }: Tournament,
  suggestionId: string,
): Outcome<Suggestion> {
  const number = suggestionNumberIn(id, suggestionId);
  const value = suggestions.find((each) => each.number === number);
  if (value) return { ok: true, value };
  return number >= 1 && number <= suggestionsMade
    ? refuse(
        'STALE_SUGGESTION',
        'That suggestion is stale: it has been taken, cancelled or overtaken by a change.',
      )
    : refuse('SUGGESTION_NOT_FOUND', 'This tournament has no such suggestion.');
}

export function acceptSuggestion(ruling: Ruling, accept: AcceptSuggestion): Refused | undefined {
  const { tournament } = ruling;
  const suggestion = pendingNamed(tournament, accept.suggestionId);
  if (!suggestion.ok) return suggestion;
  const move = moveOf(suggestion.value);
  const { fromSeat = move.fromSeat, toSeat = move.seat } = accept;
  const [from, to] = [tableIn(tournament.floor, move.fromTable), tableIn(tournament.floor, move.table)];
  const playerId = from.seats[fromSeat - 1];
  if (!playerId)
    return (
      whyNotSeatOf(from, fromSeat, 'fromSeat') ??
      refuse('SEAT_EMPTY', `Seat ${fromSeat} at ${from.name} is empty.`)
    );
  const player = entrantIn(tournament.field, playerId);
  const refusal = whyNotMoved(player) ?? whyNotFree(tournament, to, toSeat, 'toSeat');
  if (refusal) return refusal;
  ruling.log({ $case: 'suggestionAccepted', value: { number: suggestion.value.number } });
  const value = seatingOf(player, { table: to.number, seat: toSeat });
  // Break the table if this was its last player, or the next suggestion would move someone back to it.
  if (from.count === 1) ruling.log({ $case: 'tableBroken', value: { table: from.number, moves: [value] } });
  else ruling.log({ $case: 'playerMoved', value });
  return undefined;
}

export function cancelSuggestion(ruling: Ruling, suggestionId: string): Refused | undefined {
  const suggestion = pendingNamed(ruling.tournament, suggestionId);
  if (!suggestion.ok) return suggestion;
  ruling.log({ $case: 'suggestionCancelled', value: { number: suggestion.value.number } });
  return undefined;
}
