import { refuse, type Refused } from '@cardroom/contracts';
import type { ChooseGame } from '@cardroom/contracts/table';
import { firstLeftOf } from '../hand/clockwise.js';
import { actionMsOf } from './dealer.js';
import { NOT_SEATED } from './not-seated.js';
import { isChoiceAfter, nextPlace } from './mix.js';
import { pauseMsOf } from './pause.js';
import type { Ruling } from './ruling.js';
import type { Shuffler } from './shuffler.js';
import { type Seat, seatOf, type TableState } from './state.js';

/** The whole table waits for the choice, so it gets less time than a long turn would. */
const CHOICE_MS_MAX = 15_000;

export function isChoiceDue({ settings, mix, gameChoice }: TableState): boolean {
  return isChoiceAfter(settings, mix) && gameChoice.index === undefined;
}

function canChoose({ stack, away, leaving }: Seat): boolean {
  return stack > 0 && away === null && leaving === null;
}

/**
 * Offers the choice of game to the next player in turn, unless an offer is still running. Returns false if nobody can
 * choose.
 */
export function offerChoice(ruling: Ruling): boolean {
  const { table, moment } = ruling;
  const { seat: last, offer } = table.gameChoice;
  const asked = offer && seatOf(table, offer.playerId);
  const isStillHere = asked !== undefined && canChoose(asked);
  if (isStillHere && table.dealAtMs !== null) return true;
  const chooser = isStillHere ? asked : firstLeftOf(table.seats, last, canChoose);
  if (chooser === undefined) return false;
  const deadlineMs = moment.nowMs + Math.max(pauseMsOf(table), Math.min(actionMsOf(table), CHOICE_MS_MAX));
  ruling.log({
    $case: 'gameChoiceOffered',
    value: { seat: chooser.seat, playerId: chooser.playerId, deadlineMs },
  });
  return true;
}

/** The deck is committed to only now, since it depends on the game. */
function noteChoice(ruling: Ruling, index: number, playerId: string, shuffler: Shuffler): void {
  const next = shuffler.commit(ruling, index);
  ruling.log({ $case: 'gameChosen', value: { index, playerId, commitment: next?.commitment } });
  if (next) ruling.log({ $case: 'secretKept', value: { secret: next.secret } });
}

export function takeNextOnList(ruling: Ruling, shuffler: Shuffler): void {
  noteChoice(ruling, nextPlace(ruling.table).index, '', shuffler);
}

export function chooseGame(
  ruling: Ruling,
  { playerId, index }: ChooseGame,
  shuffler: Shuffler,
): Refused | undefined {
  const { table } = ruling;
  if (seatOf(table, playerId) === undefined) return NOT_SEATED;
  if (table.gameChoice.offer?.playerId !== playerId)
    return refuse('NOT_YOUR_CHOICE', 'It is not your turn to choose the game.');
  const { length } = table.settings.variants;
  if (!(Number.isInteger(index) && index >= 0 && index < length))
    return refuse('NO_SUCH_GAME', `This table's games are numbered from 0 to ${length - 1}.`, 'index');
  noteChoice(ruling, index, playerId, shuffler);
  return undefined;
}
