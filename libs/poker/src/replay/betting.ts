import type { Card } from '@cardroom/cards';
import { ActionKind, ForcedBetKind, Limit } from '@cardroom/contracts/table';
import { fromChips, type PhhAction } from '@cardroom/hand-history';
import type { EventOf } from '../event.js';
import { firstLeftOf } from '../hand/clockwise.js';
import {
  act,
  applyToHand,
  bringerIn,
  canBet,
  chosenByUpCards,
  foldUnasked,
  type Hand,
  type HandDraft,
  type HandPlayer,
  isFaceUp,
  isLive,
  mustAct,
  openBetting,
  openerOf,
  playerAt,
  postForcedBets,
  UNSEEN,
  variantIn,
  wagerEvenIfUnmatched,
} from '../hand/index.js';
import { leastWager } from '../hand/limits.js';
import { ReplayError, type Script, seatOf } from './script.js';

/**
 * The first to act where up-cards decide it. If some are unknown, the record's choice is accepted when those cards
 * could justify it. Otherwise the known cards decide.
 */
function starterByUpCards(
  hand: Hand,
  script: Script,
  score: (upCards: readonly Card[]) => number,
  test: (player: HandPlayer) => boolean,
): HandPlayer | undefined {
  const { next } = script;
  const claimed = next && 'player' in next ? playerAt(hand, seatOf(next)) : undefined;
  const couldStart = hand.players.some(
    (player) =>
      isLive(player) &&
      player.cards.some((card, at) => card === UNSEEN && isFaceUp(variantIn(hand), at)) &&
      firstLeftOf(hand.players, player.seat - 1, test) === claimed,
  );
  if (couldStart) return claimed;
  return chosenByUpCards(hand, (upCards) => (upCards.includes(UNSEEN) ? -Infinity : score(upCards)), test);
}

/** Once third street is out, the worst door card posts the bring-in or opens for a full bet. */
export function bringIn(hand: HandDraft, script: Script): void {
  const order = variantIn(hand).upCardOrder;
  if (order === undefined || bringerIn(hand) === undefined) return;
  const seat = starterByUpCards(hand, script, ([door = UNSEEN]) => order.bringsIn(door), canBet)?.seat;
  const { next } = script;
  if ((next?.type !== 'bring_in' && next?.type !== 'bet_or_raise') || seatOf(next) !== seat) {
    throw script.mismatch(
      `the door cards make p${seat ?? ''} post the bring-in, or complete it`,
      'WRONG_BRING_IN',
    );
  }
  applyToHand(
    hand,
    script.take('bring_in')
      ? postForcedBets(hand, [{ seat, kind: ForcedBetKind.BRING_IN, amount: hand.stakes.bringIn }])
      : openBetting(seat),
  );
}

export function recordedOpener(hand: Hand, script: Script): HandPlayer | undefined {
  const order = variantIn(hand).upCardOrder;
  if (order === undefined || hand.round === 1) return openerOf(hand);
  return starterByUpCards(hand, script, order.opens, (player) => mustAct(hand, player));
}

/** Folds a player who left the table, in turn or not, if that is what the record has next. */
export function foldLeaver(hand: HandDraft, script: Script): boolean {
  const { next } = script;
  if (next?.type !== 'fold' || !next.byLeaving) return false;
  const player = playerAt(hand, seatOf(next));
  if (!canBet(player) || hand.players.every((other) => other === player || other.folded)) {
    throw new ReplayError('CANNOT_FOLD', `p${player.seat} is all-in, or the hand is over for them.`, next);
  }
  script.take('fold');
  applyToHand(hand, foldUnasked(player));
  return true;
}

/** A sentence that names the limit which a wager broke, since the reader of the error cannot see the table. */
function boundOn(hand: Hand, player: HandPlayer, amount: number, code: string): string {
  if (amount > player.bet + player.stack)
    return ` That is more than the stack, which reaches ${player.bet + player.stack}.`;
  if (hand.stakes.limit === Limit.FIXED_LIMIT && /_TOO_/.test(code)) return ' The limit fixes its size.';
  return hand.stakes.limit === Limit.POT_LIMIT && code.endsWith('_TOO_LARGE')
    ? ' That is the pot limit.'
    : '';
}

/** A fixed-limit wager may be recorded as just what the deepest opponent can call. It is a full one, and the rest comes back. */
function atFullSize(hand: Hand, player: HandPlayer, amount: number): number {
  if (hand.stakes.limit !== Limit.FIXED_LIMIT || amount <= hand.price) return amount;
  const opponents = hand.players.filter((other) => other !== player && isLive(other));
  if (amount !== Math.max(...opponents.map(({ bet, stack }) => bet + stack))) return amount;
  return Math.max(amount, Math.min(leastWager(hand), player.bet + player.stack));
}

/** The event for a recorded bet or raise. Throws if its size, or any wager at all, is against the rules. */
export function recordedWager(
  hand: Hand,
  action: PhhAction & { readonly type: 'bet_or_raise' },
  decimals: number,
): EventOf<'playerActed'> {
  const player = playerAt(hand, seatOf(action));
  const outcome = wagerEvenIfUnmatched(hand, player, atFullSize(hand, player, action.amount));
  if (outcome.ok) return outcome.value;
  const { code, message } = outcome.refusal;
  // Every number in these reasons is an amount of chips.
  const reason = (message + boundOn(hand, player, action.amount, code)).replace(/\d+/g, (chips) =>
    String(fromChips(Number(chips), decimals)),
  );
  throw new ReplayError(code, reason, action);
}

/** Plays the record's next action for the player whose turn it is. */
export function actFromRecord(hand: HandDraft, seat: number, script: Script, decimals: number): void {
  const { next } = script;
  const isTheirs = next !== undefined && 'player' in next && seatOf(next) === seat;
  if (next?.type === 'bring_in') throw new ReplayError('WRONG_BRING_IN', 'No bring-in is due.', next);
  if (isTheirs && next.type === 'discard')
    throw new ReplayError('CANNOT_DRAW', `It is p${seat}'s turn to bet, not to draw.`, next);
  const action = isTheirs ? script.take('fold', 'check_or_call', 'bet_or_raise') : undefined;
  if (action === undefined) throw script.mismatch(`p${seat} is to act`, 'NOT_YOUR_TURN');
  if (action.type === 'bet_or_raise') {
    applyToHand(hand, recordedWager(hand, action, decimals));
    return;
  }
  const stay = playerAt(hand, seat).bet < hand.price ? ActionKind.CALL : ActionKind.CHECK;
  const outcome = act(hand, seat, action.type === 'fold' ? ActionKind.FOLD : stay);
  if (!outcome.ok) throw new ReplayError(outcome.refusal.code, outcome.refusal.message, action);
  applyToHand(hand, outcome.value);
}
