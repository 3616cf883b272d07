import type { PhhHand } from '@cardroom/hand-history';
import { present } from '../event.js';
import {
  applyToHand,
  dueIn,
  gatherBets,
  type HandDraft,
  type HiLoTies,
  nextToAct,
  openBetting,
  revealAllIn,
  settle,
  startTurn,
  UNTIMED,
} from '../hand/index.js';
import { actFromRecord, bringIn, foldLeaver, recordedOpener } from './betting.js';
import { assertSecondBoard, dealFromRecord } from './cards.js';
import { drawFromRecord, isDrawNext } from './draws.js';
import { allowOpenPairBet, foldAbsentAllIn, takeIdleTurn } from './house-rules.js';
import { ReplayError, Script } from './script.js';
import { RecordedShowdown } from './showdown.js';

/**
 * Plays a hand to its end. The rules say what is due, and the record gives only what they leave open: the cards and
 * the players' choices. Throws a `ReplayError`, and leaves the hand as far as it got.
 */
export function playRecord(hand: HandDraft, record: PhhHand, ties: HiLoTies): void {
  const script = new Script(record.actions);
  const showdown = new RecordedShowdown();

  function deal(): void {
    if (hand.shown.length > 0) {
      showdown.follow(hand, script);
      // When all the others have mucked, the rest of the board need not be dealt.
      if (script.next === undefined && showdown.holders(hand).length < 2) {
        showdown.conclude(hand);
        return;
      }
    }
    dealFromRecord(hand, script, showdown.mucked, record.secondBoard);
    if (hand.round === 1) bringIn(hand, script);
    else if (hand.shown.length > 0) takeIdleTurn(hand, script, record.decimals);
  }

  for (let due = dueIn(hand); due !== 'nothing'; due = dueIn(hand)) {
    switch (due) {
      case 'deal':
        deal();
        break;
      case 'draw':
        drawFromRecord(hand, script, showdown);
        break;
      case 'draw_turn':
      case 'discards':
        throw new RangeError('A recorded draw is played whole.');
      case 'opening':
        applyToHand(hand, openBetting(present(recordedOpener(hand, script), 'the opener').seat));
        break;
      case 'turn':
        applyToHand(hand, startTurn(hand, present(nextToAct(hand), 'the actor'), UNTIMED));
        break;
      case 'action':
        if (foldLeaver(hand, script) || foldAbsentAllIn(hand, script)) break;
        allowOpenPairBet(hand, script);
        actFromRecord(hand, present(hand.turn, 'the turn').seat, script, record.decimals);
        break;
      case 'gathering':
        if ((!isDrawNext(hand) && foldLeaver(hand, script)) || foldAbsentAllIn(hand, script)) break;
        if (!takeIdleTurn(hand, script, record.decimals)) applyToHand(hand, gatherBets(hand));
        break;
      case 'reveal':
        applyToHand(
          hand,
          revealAllIn(hand, record.secondBoard !== undefined && hand.secondBoard === undefined),
        );
        break;
      case 'showdown':
        showdown.follow(hand, script);
        if (script.next) throw script.mismatch('the betting is over, and the hands are to be shown');
        showdown.conclude(hand);
        break;
      case 'settlement':
        applyToHand(hand, settle(hand, 0, ties));
        break;
    }
  }

  showdown.follow(hand, script);
  if (script.next) throw new ReplayError('HAND_OVER', 'The hand is over by then.', script.next);
  assertSecondBoard(hand, record.secondBoard);
}
