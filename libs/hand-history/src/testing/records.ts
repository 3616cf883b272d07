import type { HandRecord, RecordedAction, RecordedDeal, RecordedPlayer } from '../record.js';

function player(seat: number, name: string, cards: string, [startingStack, invested, gross, won]: number[]) {
  const endingStack = startingStack! - invested! + won!;
  const known = cards.split(' ').map((card) => (card === '??' ? null : card));
  return {
    id: `id-${seat}`,
    name,
    seat,
    startingStack,
    endingStack,
    cards: known,
    invested,
    gross,
    won,
  } as RecordedPlayer;
}

/** Up-cards are marked with a `+`. */
function deal(seat: number, cards: string): RecordedDeal {
  return {
    seat,
    cards: cards
      .split(' ')
      .map((card) => ({ card: card === '??' ? null : card.slice(0, 2), faceUp: card.endsWith('+') })),
  };
}

function wager(
  type: 'bring_in' | 'call' | 'bet' | 'raise',
  seat: number,
  amount: number,
  paid: number,
  allIn = false,
) {
  return { type, seat, amount, paid, allIn } satisfies RecordedAction;
}

function show(seat: number, cards: string, name: string): RecordedAction {
  return { type: 'show', seat, cards: cards.split(' '), high: { name, cards: [] }, low: null };
}

/** Ann's view of a raked hand with a newcomer's post, a leaver, an uncalled bet and a side pot. */
export const HOLDEM: HandRecord = {
  formatVersion: 1,
  handId: 'oak-12',
  tableId: 'oak',
  tableName: 'Oak',
  tournament: null,
  handNumber: 12,
  startedAt: Date.UTC(2031, 2, 4, 5, 6, 7, 890),
  viewerId: 'id-4',
  gameType: 'TEXAS_HOLDEM',
  stakes: {
    limit: 'NO_LIMIT',
    smallBlind: 5,
    bigBlind: 10,
    ante: 0,
    bigBlindAnte: false,
    bringIn: 0,
    smallBet: 10,
    bigBet: 20,
  },
  raiseCap: 4,
  rakeRule: { percent: 5, cap: 0, noFlopNoDrop: true },
  maxPlayers: 6,
  button: 4,
  players: [
    player(1, 'Cy', 'Qc Qd', [300, 300, 400, 380]),
    player(2, 'Di', '?? ??', [500, 10, 0, 0]),
    player(4, 'Ann', 'Js Jh', [1000, 300, 0, 0]),
    player(6, 'Bo', 'As Ah', [100, 100, 310, 295]),
  ],
  forcedBets: [
    { seat: 6, type: 'small_blind', amount: 5, dead: false, allIn: false },
    { seat: 1, type: 'big_blind', amount: 10, dead: false, allIn: false },
    { seat: 2, type: 'post', amount: 10, dead: false, allIn: false },
  ],
  streets: [
    {
      street: 'preflop',
      board: [],
      deals: [deal(1, '?? ??'), deal(2, '?? ??'), deal(4, 'Js Jh'), deal(6, '?? ??')],
      actions: [
        { type: 'check', seat: 2, timedOut: false },
        wager('raise', 4, 30, 30),
        { type: 'fold', seat: 2, outOfTurn: true, timedOut: false },
        wager('raise', 6, 100, 95, true),
        wager('call', 1, 100, 90),
        wager('call', 4, 100, 70),
      ],
    },
    {
      street: 'flop',
      board: ['2c', '7d', '9h'],
      deals: [],
      actions: [
        { type: 'check', seat: 1, timedOut: false },
        wager('bet', 4, 250, 250),
        wager('call', 1, 200, 200, true),
        { type: 'return', seat: 4, amount: 50 },
        show(4, 'Js Jh', 'Pair of jacks'),
        show(6, 'As Ah', 'Pair of aces'),
        show(1, 'Qc Qd', 'Pair of queens'),
      ],
    },
    { street: 'turn', board: ['3s'], deals: [], actions: [] },
    { street: 'river', board: ['Kd'], deals: [], actions: [] },
  ],
  board: ['2c', '7d', '9h', '3s', 'Kd'],
  pots: [
    { amount: 310, rake: 15, high: [{ seat: 6, amount: 295 }], low: [], hiLo: null },
    { amount: 400, rake: 20, high: [{ seat: 1, amount: 380 }], low: [], hiLo: null },
  ],
  winners: [
    { seat: 1, playerId: 'id-1', name: 'Cy', gross: 400, rake: 20, amount: 380 },
    { seat: 6, playerId: 'id-6', name: 'Bo', gross: 310, rake: 15, amount: 295 },
  ],
  totalPot: 710,
  rakeThisHand: 35,
};

/** Ann's view of a stud hand that she wins on fourth street. */
export const STUD: HandRecord = {
  ...HOLDEM,
  gameType: 'STUD_HI_LO',
  stakes: { ...HOLDEM.stakes, limit: 'FIXED_LIMIT', smallBlind: 0, bigBlind: 0, ante: 1, bringIn: 3 },
  rakeRule: { percent: 0, cap: 0, noFlopNoDrop: true },
  button: null,
  players: [
    player(4, 'Ann', 'As 2s Kd Kh', [100, 11, 22, 22]),
    player(6, 'Bo', '?? ?? 3c 9d', [100, 11, 0, 0]),
  ],
  forcedBets: [4, 6].map((seat) => ({ seat, type: 'ante', amount: 1, dead: true, allIn: false })),
  streets: [
    {
      street: 'third',
      board: [],
      deals: [deal(4, 'As 2s Kd+'), deal(6, '?? ?? 3c+')],
      actions: [wager('bring_in', 6, 3, 3), wager('bet', 4, 10, 10), wager('call', 6, 10, 7)],
    },
    {
      street: 'fourth',
      board: [],
      deals: [deal(4, 'Kh+'), deal(6, '9d+')],
      actions: [
        wager('bet', 4, 10, 10),
        { type: 'fold', seat: 6, outOfTurn: false, timedOut: true },
        { type: 'return', seat: 4, amount: 10 },
      ],
    },
  ],
  board: [],
  pots: [{ amount: 22, rake: 0, high: [{ seat: 4, amount: 22 }], low: [], hiLo: null }],
  winners: [{ seat: 4, playerId: 'id-4', name: 'Ann', gross: 22, rake: 0, amount: 22 }],
  totalPot: 22,
  rakeThisHand: 0,
};

export function renamed(record: HandRecord, names: readonly string[]): HandRecord {
  return {
    ...record,
    players: record.players.map((one, index) => ({ ...one, name: names[index] ?? one.name })),
  };
}
