import type { TableView } from '../index.js';
import { eventAt, seatOf, stateAt } from '../testing/messages.js';
import { Notebook, type Subject } from './notebook.js';
import { TableWitness } from './table-witness.js';
import { memoryWitnessStore } from './witness-store.js';

const hand = (handNumber: number): Subject => ({ kind: 'poker', tableId: 't1', handNumber });
const promising = (digit: string) => ({ nextCommitment: { deck: 'full' as const, root: digit.repeat(64) } });

function witnessing(store = memoryWitnessStore()) {
  const notebook = new Notebook(store, () => 'ada');
  const witness = new TableWitness('t1', notebook);
  const ended: Subject[] = [];
  notebook.endings.add((subject) => ended.push(subject));
  const see = (change: Partial<TableView>, playerId = 'ada') => {
    const state = stateAt(1, change);
    return witness.see({ message: state, view: state }, playerId);
  };
  return { notebook, witness, ended, see };
}

test('each commitment gets one new seed, which is sent once, and is the same after a reload', () => {
  const store = memoryWitnessStore();
  const { witness } = witnessing(store);
  const [first, second] = [stateAt(1, promising('a')), stateAt(9, { handNumber: 2, ...promising('b') })];
  const seed = witness.takeSeed(first);
  expect([seed, witness.takeSeed(first), witness.takeSeed(null)]).toEqual([
    expect.stringMatching(/^[0-9a-f]{32}$/),
    undefined,
    undefined,
  ]);
  expect(witnessing(store).witness.takeSeed(first)).toBe(seed);
  witness.resendSeed();
  expect(witness.takeSeed(first)).toBe(seed);
  expect(witness.takeSeed(second)).toEqual(expect.not.stringMatching(seed!));
});

test('a seed goes by itself only when a seated player has no action left for it', () => {
  const { see } = witnessing();
  const over = { street: 'complete' as const, ...promising('a') };
  expect(see(promising('a'))).toBeUndefined();
  expect(see(over, 'a spectator')).toBeUndefined();
  expect(see({ ...over, seats: [seatOf(1, 'ada', { sittingOut: true })] })).toBeUndefined();
  expect([see(over), see(over)]).toEqual([expect.any(String), undefined]);
});

test('the first commitment and the first cards stand, whatever the room says later', () => {
  const { notebook, witness, ended, see } = witnessing();
  const holding = (...cards: string[]) =>
    seatOf(1, 'ada', { cards: cards.map((card) => ({ card, faceUp: false })) });
  witness.see({ message: eventAt(1, { type: 'hand_started' }), view: stateAt(1, promising('a')) }, 'ada');
  see({
    ...promising('a'),
    seats: [holding('As', 'Kd'), seatOf(2, 'bob', { folded: true })],
    board: ['2c', '3c', '4c'],
  });
  const swapped = {
    ...promising('b'),
    street: 'complete' as const,
    seats: [holding('7s', '2d')],
    board: ['9c', '3c', '4c'],
  };
  see(swapped);
  see(swapped);
  expect(notebook.read(hand(2)).commitment).toBe('a'.repeat(64));
  expect(notebook.read(hand(1))).toEqual({
    gameType: 'TEXAS_HOLDEM',
    sawEverySeat: true,
    board: ['2c', '3c', '4c'],
    hands: [
      { seat: 1, cards: ['As', 'Kd'], isDone: true },
      { seat: 2, cards: [null, null], isDone: true },
    ],
  });
  expect(ended).toEqual([hand(1)]);
});

test('a hand whose end was missed still ends, and the memory store forgets its oldest', () => {
  const store = memoryWitnessStore();
  const { ended, see, notebook } = witnessing(store);
  see({});
  see({ handNumber: 3 });
  expect([ended, notebook.read(hand(1)).gameType]).toEqual([[hand(1)], 'TEXAS_HOLDEM']);
  for (let count = 0; count < 1000; count++) store.save(String(count), {});
  expect(notebook.read(hand(1))).toEqual({});
});

test('draws are noted in the order of play, whichever tab hears of them first', () => {
  const { notebook, witness } = witnessing();
  const view = stateAt(1, { gameType: 'BADUGI', button: 2 });
  for (const [bettingRound, seat] of [
    [3, 3],
    [2, 1],
    [2, 3],
    [2, 1],
    [2, 2],
  ])
    witness.see(
      { message: eventAt(2, { type: 'player_acted', action: 'draw', bettingRound, seat, count: 1 }), view },
      'ada',
    );
  expect(notebook.read(hand(1)).draws!.map(({ round, seat }) => `${round}: ${seat}`)).toEqual([
    '2: 3',
    '2: 1',
    '2: 2',
    '3: 3',
  ]);
});
