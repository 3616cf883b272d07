import { isStud } from '@cardroom/contracts/variants';
import type { HandRecord, RecordedForcedBet, RecordedStreet, RecordedWager } from '../record.js';
import { isSettled } from '../settled.js';
import { dealLines, drawLines, secondBoardLines } from './deals.js';
import { headerLines } from './header.js';
import { namesBySeat } from './names.js';
import { summaryLines } from './summary.js';
import {
  boardWords,
  bracketed,
  cardsOf,
  handWords,
  isOnBoard,
  type NameOf,
  potName,
  showsBySeat,
  wasRunTwice,
  wholePots,
} from './words.js';

const POSTS: Record<RecordedForcedBet['type'], string> = {
  ante: 'the ante',
  small_blind: 'small blind',
  big_blind: 'big blind',
  button_blind: 'button blind',
  straddle: 'straddle',
  post: 'big blind',
};

const ALL_IN = ' and is all-in';

function postLine(bet: RecordedForcedBet, nameOf: NameOf): string {
  const what = bet.dead && bet.type !== 'ante' ? POSTS.small_blind : POSTS[bet.type];
  return `${nameOf(bet.seat)}: posts ${what} ${bet.amount}${bet.allIn ? ALL_IN : ''}`;
}

function wagerWords({ type, amount, paid }: RecordedWager, price: number): string {
  if (type === 'bring_in') return `brings in for ${paid}`;
  if (type === 'call') return `calls ${paid}`;
  return price === 0 ? `bets ${paid}` : `raises ${amount - price} to ${amount}`;
}

function actionLines(record: HandRecord, street: RecordedStreet, nameOf: NameOf): string[] {
  // A blind or bring-in that is all-in for less does not lower the price.
  const blind = record.forcedBets.find(({ type }) => type === 'straddle')?.amount ?? record.stakes.bigBlind;
  let price = street === record.streets[0] && !isStud(record.gameType) ? blind : 0;
  return street.actions.flatMap((action) => {
    const name = nameOf(action.seat);
    switch (action.type) {
      case 'show':
      case 'muck':
        return [];
      case 'draw':
        return drawLines(record, action, name);
      case 'return':
        return `Uncalled bet (${action.amount}) returned to ${name}`;
      case 'fold':
      case 'check':
        return `${name}: ${action.type}s`;
      default: {
        const words = wagerWords(action, price);
        price = Math.max(price, action.type === 'bring_in' ? record.stakes.bringIn : action.amount);
        return `${name}: ${words}${action.allIn ? ALL_IN : ''}`;
      }
    }
  });
}

/** A run-out that is dealt twice gives all of the first board, and then the second. A bomb pot's go street by street. */
function streetLines(record: HandRecord, nameOf: NameOf): string[] {
  const isRunTwice = wasRunTwice(record);
  return [
    ...record.streets.flatMap((street) => [
      ...dealLines(record, street, nameOf),
      ...(isRunTwice ? [] : secondBoardLines(record, street)),
      ...actionLines(record, street, nameOf),
    ]),
    ...(isRunTwice ? record.streets.flatMap((street) => secondBoardLines(record, street)) : []),
  ];
}

/** The format keeps every show for the end, even those that came before the run-out. */
function showLines(record: HandRecord, place: number, nameOf: NameOf): string[] {
  const shows = showsBySeat(record);
  const actions = record.streets.flatMap((street) => street.actions);
  const turns = actions.filter(({ type }) => type === 'show' || type === 'muck').map(({ seat }) => seat);
  return [...new Set(turns)].map((seat) => {
    const show = shows.get(seat);
    if (show === undefined) return `${nameOf(seat)}: mucks hand`;
    const hand = handWords(record, show, place);
    return `${nameOf(seat)}: shows ${bracketed(cardsOf(record, seat))}${hand === undefined ? '' : ` (${hand})`}`;
  });
}

function collectionLines(record: HandRecord, place: number, nameOf: NameOf): string[] {
  return wholePots(record)
    .map((parts, index, pots) => {
      const pot = potName(index, pots.length).toLowerCase();
      return parts
        .filter((part) => isOnBoard(part, place))
        .flatMap(({ high, low }) => [...high, ...low])
        .map(({ seat, amount }) => `${nameOf(seat)} collected ${amount} from ${pot}`);
    })
    .toReversed()
    .flat();
}

/** Each board has a showdown of its own. */
function resultLines(record: HandRecord, nameOf: NameOf): string[] {
  const linesOn = (place: number): string[] => [
    ...showLines(record, place, nameOf),
    ...collectionLines(record, place, nameOf),
  ];
  const folds = record.streets.flatMap(({ actions }) => actions).filter(({ type }) => type === 'fold');
  if (record.players.length - folds.length < 2) return linesOn(0);
  return boardWords(record).flatMap((word, place) => [`*** ${word}SHOW DOWN ***`, ...linesOn(place)]);
}

/** One hand in the text format of PokerStars, which trackers and replayers import. */
export function writeStars(record: HandRecord): string {
  const names = namesBySeat(record.players);
  const nameOf: NameOf = (seat) => names.get(seat) ?? '';
  const lines = [
    ...headerLines(record),
    ...record.players.map(
      ({ seat, startingStack }) => `Seat ${seat}: ${nameOf(seat)} (${startingStack} in chips)`,
    ),
    ...record.forcedBets.filter((bet) => bet.amount > 0).map((bet) => postLine(bet, nameOf)),
    ...streetLines(record, nameOf),
    ...(isSettled(record) ? [...resultLines(record, nameOf), ...summaryLines(record, nameOf)] : []),
  ];
  return `${lines.join('\n')}\n`;
}
