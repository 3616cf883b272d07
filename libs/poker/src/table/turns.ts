import { type Card, CardError, parseCards } from '@cardroom/cards';
import { type Outcome, refuse, type Refused } from '@cardroom/contracts';
import {
  type Act,
  ActionKind,
  type ShowCards,
  SitOutReason,
  type TableCommand,
  type TurnStarted,
} from '@cardroom/contracts/table';
import { act, checkOrFold } from '../hand/betting.js';
import { seatedAt } from '../hand/clockwise.js';
import { draw, standPat } from '../hand/draw.js';
import { type Hand, playerAt } from '../hand/hand.js';
import { hasShown, showCards } from '../hand/showdown.js';
import { ACTIONS } from '../vocabulary.js';
import { NOT_SEATED } from './not-seated.js';
import type { Ruling } from './ruling.js';
import { PLAIN_SHUFFLER, type Shuffler } from './shuffler.js';
import { markAway } from './sitting-out.js';
import { type Seat, seatOf, type TableState } from './state.js';

interface OwnTurn {
  readonly ok: true;
  readonly seat: Seat;
  readonly hand: Hand;
  readonly turn: TurnStarted;
}

function turnOf(table: TableState, playerId: string): OwnTurn | Refused {
  const { hand, seats } = table;
  if (hand !== null && hand.turn !== null) {
    const { turn } = hand;
    const seat = seatedAt(seats, turn.seat);
    if (seat !== undefined && seat.playerId === playerId) return { ok: true, seat, hand, turn };
  }
  if (seatOf(table, playerId) === undefined) return NOT_SEATED;
  return refuse('NOT_YOUR_TURN', hand?.turn ? 'It is not your turn.' : 'No hand is being played.');
}

function cardsNamed(typed: readonly string[]): Outcome<Card[]> {
  try {
    return { ok: true, value: parseCards(typed) };
  } catch (error) {
    if (error instanceof CardError) return refuse(error.code, error.message, 'cards');
    throw error;
  }
}

function takeDraw(
  ruling: Ruling,
  { hand, seat }: OwnTurn,
  typed: readonly string[],
  shuffler: Shuffler,
): Refused | undefined {
  const discards = cardsNamed(typed);
  if (!discards.ok) return discards;
  const drawn = draw(hand, seat.seat, discards.value, (number) => shuffler.reshuffle(ruling, number));
  if (!drawn.ok) return drawn;
  for (const event of drawn.value) ruling.log(event);
  return undefined;
}

export function takeAction(
  ruling: Ruling,
  { playerId, turn, action, amount, discards }: Act,
  shuffler: Shuffler = PLAIN_SHUFFLER,
): Refused | undefined {
  const own = turnOf(ruling.table, playerId);
  if (!own.ok) return own;
  if (turn !== own.turn.turn) {
    return refuse('STALE_TURN', `That answers turn ${turn}, and this is turn ${own.turn.turn}.`, 'turn');
  }
  if (own.hand.phase === 'drawing' && action === 'draw')
    return takeDraw(ruling, own, discards?.cards ?? [], shuffler);
  const acted = act(own.hand, own.seat.seat, ACTIONS.stored(action) ?? ActionKind.UNSPECIFIED, amount);
  if (!acted.ok) return acted;
  ruling.log(acted.value);
  return undefined;
}

/** Stands pat, or checks if that is free, or else folds; and sits the player out. */
export function timeOut(ruling: Ruling, playerId: string): Refused | undefined {
  const own = turnOf(ruling.table, playerId);
  if (!own.ok) return own;
  const { hand } = own;
  const player = playerAt(hand, own.seat.seat);
  ruling.log(
    hand.phase === 'drawing' ? standPat(player, 'timed_out') : checkOrFold(hand, player, 'timed_out'),
  );
  markAway(ruling, own.seat, SitOutReason.TIMED_OUT);
  return undefined;
}

export function spendTimeBank(ruling: Ruling, playerId: string): Refused | undefined {
  const own = turnOf(ruling.table, playerId);
  if (!own.ok) return own;
  const spentSeconds = Math.min(ruling.table.settings.timeBankSeconds, own.seat.timeBankSeconds);
  if (spentSeconds === 0) return refuse('TIME_BANK_EMPTY', 'You have no time left in the bank.');
  const deadlineMs = Math.max(own.turn.deadlineMs, ruling.moment.nowMs) + spentSeconds * 1000;
  ruling.log({ $case: 'turnExtended', value: { seat: own.seat.seat, deadlineMs, spentSeconds } });
  return undefined;
}

/** Cards shown during a hand would affect it, so they wait for its end. */
export function show(ruling: Ruling, { playerId, handNumber }: ShowCards): Refused | undefined {
  const { hand } = ruling.table;
  const seat = seatOf(ruling.table, playerId);
  if (seat === undefined) return NOT_SEATED;
  if (hand?.number !== handNumber) {
    return refuse('STALE_HAND', 'Cards can be shown only until the next deal.', 'handNumber');
  }
  if (!seat.inHand) return refuse('NOT_IN_HAND', 'You were not dealt into that hand.', 'handNumber');
  const player = playerAt(hand, seat.seat);
  if (hand.result === null) {
    if (!player.willShow) ruling.log({ $case: 'showBooked', value: { seat: seat.seat } });
  } else if (!hasShown(hand, seat.seat)) {
    ruling.log(showCards(hand, player));
  }
  return undefined;
}

/** The command with its discards blanked, so that only their number is left. */
export function withoutDiscards(whole: TableCommand): TableCommand {
  const { command } = whole;
  if (command?.$case !== 'act' || command.value.discards === undefined) return whole;
  const discards = { cards: command.value.discards.cards.map(() => '') };
  return { command: { $case: 'act', value: { ...command.value, discards } } };
}
