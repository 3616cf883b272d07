import type { PlayFigures } from '@cardroom/contracts/table-service';
import { dealt, deep } from '../testing/scenario.js';
import { ADMIN, type TestTable } from '../testing/test-table.js';
import { figuresOf } from './hand-figures.js';

/** Seat 1 has aces, and the board helps nobody. */
const CARDS = 'As Ah Ks Kh Qs Qh 2c 7d 9c 3d 4s';

/** One figure of the latest hand, for each player in seat order. */
function figure(table: TestTable, name: keyof PlayFigures): number[] {
  return [...figuresOf(table.hands.at(-1)!).values()].map((figures) => figures[name]);
}

test('a walk is a hand, and gives the big blind no chance to enter', () => {
  const table = dealt(deep(3)).play('fold, fold');
  expect(figure(table, 'hands')).toEqual([1, 1, 1]);
  expect(figure(table, 'preflopHands')).toEqual([1, 1, 0]);
  expect(figure(table, 'entered')).toEqual([0, 0, 0]);
  expect(figure(table, 'net')).toEqual([0, -10, 10]);
  expect(figure(table, 'showdowns')).toEqual([0, 0, 0]);
});

test('a call enters, a check of the big blind does not, and later rounds count for neither', () => {
  const table = dealt(deep(3)).play('call, call, check, check, bet 20, raise 60, fold, fold');
  expect(figure(table, 'preflopHands')).toEqual([1, 1, 1]);
  expect(figure(table, 'entered')).toEqual([1, 1, 0]);
  expect(figure(table, 'raised')).toEqual([0, 0, 0]);
});

test('a player who raises twice has raised in one hand', () => {
  const table = dealt(deep(3)).play('raise 60, fold, raise 200, raise 500, fold');
  expect(figure(table, 'raised')).toEqual([1, 0, 1]);
  expect(figure(table, 'entered')).toEqual([1, 0, 1]);
});

test('a mucked hand reached the showdown, a folded one did not, and the net is after rake', () => {
  const table = dealt(deep(3), { cards: CARDS, rakePercent: 10 }).play('call, fold').callDown();
  expect(figure(table, 'showdowns')).toEqual([1, 0, 1]);
  expect(figure(table, 'showdownsWon')).toEqual([1, 0, 0]);
  expect(figure(table, 'net')).toEqual([25, -10, -20]);
});

test('a side pot is a showdown won, and an all-in by the blind is no choice', () => {
  const table = dealt([1000, 1000, 20], { cards: 'Ks Kh Qs Qh As Ah 2c 7d 9c 3d 4s' });
  table.play('raise 100').callDown();
  expect(figure(table, 'showdownsWon')).toEqual([1, 0, 1]);
  expect(figure(table, 'preflopHands')).toEqual([1, 1, 0]);
});

test('a player who leaves before their turn had no chance', () => {
  const table = dealt(deep(3));
  table.ask('leave', 2);
  expect(figure(table.foldAround(), 'preflopHands')).toEqual([1, 0, 0]);
});

test("stud's bring-in is forced, and completing it is a raise", () => {
  const table = dealt(deep(3), { gameType: 'STUD_7_CARD' });
  const completer = table.actor!;
  table.play(`bet ${table.wager!.min}`).foldAround();
  const onlyCompleter = [1, 2, 3].map((seat) => Number(seat === completer));
  expect(figure(table, 'entered')).toEqual(onlyCompleter);
  expect(figure(table, 'raised')).toEqual(onlyCompleter);
});

test('the first round of a draw game ends at the draw', () => {
  const table = dealt(deep(2), { gameType: 'FIVE_CARD_DRAW' }).play('call, check, draw, draw, bet 20, fold');
  expect(figure(table, 'entered')).toEqual([1, 0]);
  expect(figure(table, 'raised')).toEqual([0, 0]);
});

test('a bomb pot gives nobody a chance to enter', () => {
  const table = dealt(deep(2), { bombPot: { everyHands: 1, ante: 50, boards: 2 } }).play('bet 20, fold');
  expect(figure(table, 'preflopHands')).toEqual([0, 0]);
  expect(figure(table, 'net')).toEqual([-50, 50]);
});

test('an unfinished hand and a void one count for nothing', () => {
  const table = dealt(deep(3)).play('raise 60');
  expect(figure(table, 'hands')).toEqual([]);
  table.send({ $case: 'voidHand', value: { by: ADMIN, reason: 'A fault' } });
  expect(figure(table, 'hands')).toEqual([]);
});

test("a tournament's chips are no gain or loss", () => {
  const events = dealt(deep(3)).play('fold, fold').hands[0]!;
  const inTournament = events.map(({ event }) =>
    event?.$case === 'handStarted'
      ? {
          event: {
            ...event,
            value: { ...event.value, settings: { ...event.value.settings!, tournamentId: 'cup' } },
          },
        }
      : { event },
  );
  expect([...figuresOf(inTournament).values()]).toMatchObject(Array(3).fill({ hands: 1, net: 0 }));
});
