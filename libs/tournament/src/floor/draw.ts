import { shuffle } from '@cardroom/cards';
import { counted, refuse, type Refused } from '@cardroom/contracts';
import type { Seating } from '@cardroom/contracts/seating';
import type { Ruling } from '../ruling.js';
import { entrantsWhere, isUnseated } from '../state/field.js';
import { unseatedIn } from '../state/tournament.js';
import { seatingOf } from './seats.js';
import { openTablesForAll } from './tables.js';
import { Vacancies } from './vacancies.js';

/** The most seats drawn in one commit, which keeps it far below the log's limit of 1 MB. */
const DRAWN_AT_ONCE = 2500;

function drawSome({ tournament: { field, floor }, moment }: Ruling): Seating[] {
  const vacancies = new Vacancies(floor, moment.random);
  return shuffle(entrantsWhere(field, isUnseated), moment.random)
    .slice(0, Math.min(DRAWN_AT_ONCE, floor.seatCount - floor.seated))
    .map((entrant) => seatingOf(entrant, vacancies.take()));
}

/**
 * Draws the next batch of seats. Each batch is drawn for the floor as it then is, so changes between batches do no
 * harm.
 */
export function continueDraw(ruling: Ruling): void {
  const { tournament } = ruling;
  if (tournament.drawCommandId === null) return;
  const seatings = drawSome(ruling);
  const isLast = seatings.length < DRAWN_AT_ONCE || seatings.length === unseatedIn(tournament);
  ruling.log({ $case: 'seatsDrawn', value: { seatings, isLast } });
}

export function beginDraw(ruling: Ruling): void {
  ruling.log({ $case: 'drawBegun', value: { commandId: ruling.moment.commandId } });
  continueDraw(ruling);
}

export function drawSeats(ruling: Ruling): Refused | undefined {
  const { tournament } = ruling;
  const { playersLeft, floor, drawCommandId } = tournament;
  if (drawCommandId !== null) return refuse('DRAW_UNDER_WAY', 'The seats are being drawn already.');
  if (playersLeft > floor.seatCount)
    return refuse(
      'NOT_ENOUGH_SEATS',
      `There are ${playersLeft} players and ${counted(floor.seatCount, 'seat')}. Add tables.`,
    );
  if (unseatedIn(tournament) > 0) beginDraw(ruling);
  return undefined;
}

/** Online, a late entry is seated at once, at a new table if need be. */
export function seatLatecomers(ruling: Ruling): void {
  const { tournament } = ruling;
  if (tournament.drawCommandId !== null || unseatedIn(tournament) === 0) return;
  openTablesForAll(ruling);
  for (const value of drawSome(ruling)) ruling.log({ $case: 'playerSeated', value });
}
