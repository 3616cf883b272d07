import { equitiesOf, type SeatView, type TableView, type VariantType } from './index.js';
import { seatOf, stateAt } from './testing/messages.js';

const cards = (text: string) => text.match(/\S+/g) ?? [];

/** A stud player's third to sixth cards are dealt face up. */
const dealt = (text: string, isStud: boolean) =>
  cards(text).map((card, at) => ({ card, faceUp: isStud && at >= 2 && at < 6 }));

function allIn(gameType: VariantType, hands: string[], board = '', folded: string[] = []): TableView {
  const isStud = /STUD|RAZZ/.test(gameType);
  const seats: SeatView[] = [...hands, ...folded].map((hand, at) =>
    seatOf(at + 1, `p${at}`, { cards: dealt(hand, isStud), folded: at >= hands.length }),
  );
  const shown = hands.map((hand, at) => ({
    seat: at + 1,
    playerId: `p${at}`,
    cards: cards(hand),
    high: null,
    low: null,
  }));
  return stateAt(1, { gameType, seats, shown, board: cards(board), actor: null });
}

const sharesOf = (view: TableView) => equitiesOf(view)?.seats.map(({ share }) => share);
const near = (...shares: number[]) => shares.map((share) => expect.closeTo(share, 9));

test('aces against kings of other suits have their known share of all boards', () => {
  expect(equitiesOf(allIn('TEXAS_HOLDEM', ['As Ah', 'Kd Kc']))).toEqual({
    seats: [
      { seat: 1, share: expect.closeTo(0.8126, 4) },
      { seat: 2, share: expect.closeTo(0.1874, 4) },
    ],
    isExact: true,
  });
});

test.each<[VariantType, string[], string, number]>([
  ['TEXAS_HOLDEM', ['Kd Kc', 'As Ah'], '2c 7d 9h 3s', 2 / 44],
  // One heart in the hand makes no flush, so only the last two kings and threes win.
  ['OMAHA', ['Kh Kc 3d 3s', 'As Ad 4c 4d'], '2h 7h 9h Qc', 4 / 40],
  ['SHORT_DECK', ['Kd Kc', 'As Ah'], '6c 7d Jh Qs', 2 / 28],
  // Against four kings, any of the sixteen fours to sevens makes a low for half the pot.
  ['OMAHA_HI_LO', ['Ah 2c Jd Js', 'Kh Ks Qd Qs'], '3d 8s Kc Kd', 16 / 40 / 2],
])('%s: %j on %s is counted out', (gameType, hands, board, share) => {
  const view = allIn(gameType, hands, board);
  expect([sharesOf(view), equitiesOf(view)?.isExact]).toEqual([near(share, 1 - share), true]);
});

describe('in stud', () => {
  // The first wins only with a heart, unless the second fills up, which it cannot from one pair.
  const hands = ['2h 5h 9h Jh 3c 7d', 'As Ad Kc 8s 6d Qc'];

  test('a folded up-card is dead, and a folded hole card is not, even for its owner', () => {
    expect(sharesOf(allIn('STUD_7_CARD', hands))).toEqual(near(9 / 40, 31 / 40));
    expect(sharesOf(allIn('STUD_7_CARD', hands, '', ['Ah Kh Qh']))).toEqual(near(8 / 39, 31 / 39));
  });

  test("a player's own seventh card does not count before it is shown", () => {
    const view = allIn('STUD_7_CARD', hands);
    view.seats[0]!.cards.push({ card: 'Th', faceUp: false });
    view.seats[1]!.cards.push({ card: null, faceUp: false });
    expect(sharesOf(view)).toEqual(near(9 / 40, 31 / 40));
  });

  test('Razz is won by the lower hand', () => {
    const view = allIn('RAZZ', ['Ac 2c 3c 4c Kc Kd', '2d 3d 4d 5d 6d Qh']);
    // The first needs one of three fives or three sixes. One of three aces for the second ties the five and beats the six.
    const share = (3 * 36 + (3 * 3) / 2 + 3 * 36) / (40 * 39);
    expect(sharesOf(view)).toEqual(near(share, 1 - share));
  });

  test('eight players share their seventh card', () => {
    const deck = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
    const eight = Array.from({ length: 8 }, (_, seat) =>
      deck.filter((_, at) => at < 48 && at % 8 === seat).join(' '),
    );
    // Each holds one suit. One of the four aces comes, and tops the better flush of its suit.
    expect(sharesOf(allIn('STUD_7_CARD', eight))).toEqual(near(0, 0, 0, 0, 0.25, 0.25, 0.25, 0.25));
  });
});

test('two boards come from one deck, and each is worth half', () => {
  const view = allIn('TEXAS_HOLDEM', ['Kd Kc', 'As Ah'], '2c 7d 9h 3s');
  const twice = (second: string) => sharesOf({ ...view, boards: [view.board, cards(second)] })?.[0];
  expect(twice('2c 7d 9h 3s')).toBeCloseTo(2 / 44, 9);
  // One king is left for the first board, and two aces for the second.
  expect(twice('Kh 4d 8c Js')).toBeCloseTo((1 / 40 + 38 / 40) / 2, 9);
});

test('where there are too many deals, a sample is near the truth and is the same every time', () => {
  const view = allIn('OMAHA', ['As Ks Qh Jh', 'Ad Kd Qc Jc']);
  expect(equitiesOf(view)).toEqual({
    seats: [1, 2].map((seat) => ({ seat, share: expect.closeTo(0.5, 1.4) })),
    isExact: false,
  });
  expect(equitiesOf(view)).toEqual(equitiesOf(structuredClone(view)));
});

test('there are none while a hand is hidden, once the cards are out, or after the settlement', () => {
  const view = allIn('TEXAS_HOLDEM', ['Kd Kc', 'As Ah'], '2c 7d 9h');
  expect(equitiesOf({ ...view, shown: view.shown.slice(1) })).toBeNull();
  expect(equitiesOf({ ...view, board: cards('2c 7d 9h 3s 4s') })).toBeNull();
  expect(equitiesOf({ ...view, result: { winners: [], pots: [], rake: 0 } })).toBeNull();
});
