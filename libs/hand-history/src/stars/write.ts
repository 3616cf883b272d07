import { isStud } from '@cardroom/contracts/variants';
import type { HandRecord, RecordedForcedBet, RecordedStreet, RecordedWager } from '../record.js';
import { isSettled } from '../settled.js';
import { headerLines } from './header.js';
import { namesBySeat } from './names.js';
import { summaryLines } from './summary.js';
import { bracketed, cardsOf, handWords, type NameOf, potName, showsBySeat, streetName } from './words.js';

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

/** The earlier cards, if there are any, and then the new ones. */
function oldAndNew(old: readonly (string | null)[], fresh: readonly (string | null)[]): string {
  return [old, fresh]
    .map(bracketed)
    .filter((cards) => cards !== '[]')
    .join(' ');
}

function dealLines(record: HandRecord, street: RecordedStreet, nameOf: NameOf): string[] {
  const earlier = record.streets.slice(0, record.streets.indexOf(street));
  const title = street.street === 'preflop' ? 'HOLE CARDS' : streetName(street.street).toUpperCase();
  const oldBoard = earlier.flatMap(({ board }) => board);
  const dealtTo = (seat: number, streets: readonly RecordedStreet[]): (string | null)[] =>
    streets
      .flatMap(({ deals }) => deals.filter((deal) => deal.seat === seat))
      .flatMap(({ cards }) => cards.map(({ card }) => card));
  return [
    `*** ${title.replace(/\d../, (ordinal) => ordinal.toLowerCase())} *** ${oldAndNew(oldBoard, street.board)}`.trim(),
    ...street.deals
      .filter(({ cards }) => cards.some(({ card }) => card !== null))
      .map(
        ({ seat }) =>
          `Dealt to ${nameOf(seat)} ${oldAndNew(dealtTo(seat, earlier), dealtTo(seat, [street]))}`,
      ),
  ];
}

function wagerWords({ type, amount, paid }: RecordedWager, price: number): string {
  if (type === 'bring_in') return `brings in for ${paid}`;
  if (type === 'call') return `calls ${paid}`;
  return price === 0 ? `bets ${paid}` : `raises ${amount - price} to ${amount}`;
}

function actionLines(record: HandRecord, street: RecordedStreet, nameOf: NameOf): string[] {
  // A blind or bring-in that is all-in for less does not lower the price.
  let price = street === record.streets[0] && !isStud(record.gameType) ? record.stakes.bigBlind : 0;
  return street.actions.flatMap((action) => {
    const name = nameOf(action.seat);
    switch (action.type) {
      case 'show':
      case 'muck':
        return [];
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

/** The format keeps every show for the end, even those that came before the run-out. */
function showdownLines(record: HandRecord, nameOf: NameOf): string[] {
  const shows = showsBySeat(record);
  const actions = record.streets.flatMap((street) => street.actions);
  const turns = actions.filter(({ type }) => type === 'show' || type === 'muck').map(({ seat }) => seat);
  const lines = [...new Set(turns)].map((seat) => {
    const show = shows.get(seat);
    if (show === undefined) return `${nameOf(seat)}: mucks hand`;
    const hand = handWords(show);
    return `${nameOf(seat)}: shows ${bracketed(cardsOf(record, seat))}${hand === undefined ? '' : ` (${hand})`}`;
  });
  const contenders = record.players.length - actions.filter(({ type }) => type === 'fold').length;
  return contenders > 1 ? ['*** SHOW DOWN ***', ...lines] : lines;
}

function collectionLines({ pots }: HandRecord, nameOf: NameOf): string[] {
  return pots
    .map(({ high, low }, index) => {
      const pot = potName(index, pots.length).toLowerCase();
      return [...high, ...low].map(({ seat, amount }) => `${nameOf(seat)} collected ${amount} from ${pot}`);
    })
    .toReversed()
    .flat();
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
    ...record.streets.flatMap((street) => [
      ...dealLines(record, street, nameOf),
      ...actionLines(record, street, nameOf),
    ]),
    ...(isSettled(record)
      ? [
          ...showdownLines(record, nameOf),
          ...collectionLines(record, nameOf),
          ...summaryLines(record, nameOf),
        ]
      : []),
  ];
  return `${lines.join('\n')}\n`;
}
