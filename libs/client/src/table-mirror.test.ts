import type { ChatLine, TableMessage } from './index.js';
import { LiveValue } from './listeners.js';
import { TableMirror, UNSEEN } from './table-mirror.js';
import { eventAt, holeCardsAt, promptAt, seatOf, stateAt, turnAt } from './testing/messages.js';

function mirrorAfter(...messages: TableMessage[]) {
  const mirror = new TableMirror(new LiveValue(UNSEEN), () => 'ada');
  const steps: string[] = [];
  const turns: number[] = [];
  mirror.steps.add(({ message, view }) => steps.push(`${message.type} ${view._seq}`));
  mirror.turns.add(({ prompt }) => turns.push(prompt.turn));
  const inOrder = messages.map((message) => mirror.receive(message));
  return { mirror, steps, turns, inOrder, ...mirror.state.get() };
}

describe('public events', () => {
  test('each is applied once, and a duplicate changes nothing', () => {
    const { mirror, steps } = mirrorAfter(stateAt(5), eventAt(5), eventAt(6), eventAt(6), eventAt(7));
    expect(steps).toEqual(['table_state 5', 'seat_released 6', 'seat_released 7']);
    const before = mirror.state.get();
    mirror.receive(eventAt(7));
    expect(mirror.state.get()).toBe(before);
  });

  test('a gap is reported and nothing past it is applied', () => {
    const { inOrder, view } = mirrorAfter(eventAt(1), stateAt(5), eventAt(7), holeCardsAt(6), promptAt(6));
    expect(inOrder).toEqual([false, true, false, false, false]);
    expect(view?._seq).toBe(5);
  });

  test('a state from a gateway that lags does not turn the table back', () => {
    expect(mirrorAfter(stateAt(5), eventAt(6), stateAt(4)).view?._seq).toBe(6);
  });
});

describe('own cards', () => {
  test('outlast a state that omits them, but not the hand', () => {
    expect(mirrorAfter(stateAt(5), holeCardsAt(5), stateAt(9)).cards).toEqual(['As', 'Kd']);
    expect(mirrorAfter(stateAt(5), holeCardsAt(5), stateAt(9, { handNumber: 2 })).cards).toEqual([]);
  });

  describe('in a draw game', () => {
    const drew = eventAt(6, { type: 'player_acted', action: 'draw', seat: 1, count: 1 });
    const redealt = holeCardsAt(6, { cards: ['Kd', '2c'], discarded: ['As'] });

    test('are replaced after a draw, and the old ones do not come back', () => {
      const { cards, discarded } = mirrorAfter(
        stateAt(5),
        holeCardsAt(5),
        drew,
        redealt,
        holeCardsAt(5),
        stateAt(6, { seats: [seatOf(1, 'ada', { draws: [1] })] }),
      );
      expect([cards, discarded]).toEqual([['Kd', '2c'], ['As']]);
    });

    test('give way to a state from after a draw that was missed', () => {
      const held = ['Kd', '2c'].map((card) => ({ card, faceUp: false }));
      const later = stateAt(9, { seats: [seatOf(1, 'ada', { draws: [1], cards: held })] });
      expect(mirrorAfter(stateAt(5), holeCardsAt(5), later, holeCardsAt(5)).cards).toEqual(['Kd', '2c']);
    });
  });

  test('of an earlier hand are dropped', () => {
    expect(mirrorAfter(stateAt(9, { handNumber: 2 }), holeCardsAt(5)).cards).toEqual([]);
  });
});

describe('the prompt', () => {
  test('is announced once however often it is sent, and outlasts other events', () => {
    const { turns, prompt } = mirrorAfter(
      stateAt(5),
      promptAt(5),
      stateAt(5),
      promptAt(5),
      eventAt(6),
      stateAt(8),
      promptAt(8),
    );
    expect(turns).toEqual([7]);
    expect(prompt?.turn).toBe(7);
  });

  test('closes when the turn passes, and a late copy does not open it again', () => {
    const { prompt, turns } = mirrorAfter(
      stateAt(5),
      promptAt(5),
      turnAt(6, 2),
      promptAt(5),
      turnAt(7, 1),
      promptAt(5),
    );
    expect(prompt).toBeNull();
    expect(turns).toEqual([7]);
  });

  test('is announced again when its choices change', () => {
    const changed = promptAt(6, { legal: [{ action: 'fold' }] });
    const { prompt, turns } = mirrorAfter(stateAt(5), promptAt(5), turnAt(6, 1), changed);
    expect([prompt?.legal, turns]).toEqual([changed.legal, [7, 7]]);
  });

  test('does not outlast a gap, in which the turn may have gone round', () => {
    expect(mirrorAfter(stateAt(5), promptAt(5), stateAt(12)).prompt).toBeNull();
  });

  test.each([{ handNumber: 0 }, { bettingRound: 0 }, { seat: 2 }])('is dropped with %j', (change) => {
    expect(mirrorAfter(stateAt(5), promptAt(5, change)).prompt).toBeNull();
  });

  test('takes the new deadline when the turn is extended', () => {
    const extended = eventAt(6, {
      type: 'turn_extended',
      seat: 1,
      playerId: 'ada',
      deadline: 99_000,
      reason: 'outage',
      timeBankSeconds: 30,
    });
    expect(mirrorAfter(stateAt(5), promptAt(5), extended).prompt?.deadline).toBe(99_000);
  });

  test('stays shut while an action is on its way, and is announced again only if that was lost', () => {
    const { mirror, turns } = mirrorAfter(stateAt(5), promptAt(5));
    const refused = mirror.answer(7);
    for (const message of [stateAt(6), promptAt(6)]) mirror.receive(message);
    expect(mirror.state.get().prompt).toBeNull();
    refused(false);
    expect([mirror.state.get().prompt?.turn, turns]).toEqual([7, [7]]);
    mirror.answer(7)(true);
    expect(turns).toEqual([7, 7]);
  });
});

test('chat keeps the latest lines in order, each once', () => {
  const { mirror } = mirrorAfter();
  const player = { id: 'bob', name: 'Bob', isBot: false };
  const line = (at: number): ChatLine => ({
    type: 'chat',
    tableId: 't1',
    lineId: `l${at}`,
    player,
    text: 'hi',
    at,
  });
  for (const at of [1, 3, 1, 2, 3]) mirror.hear(line(at));
  expect(mirror.chat.get().map(({ at }) => at)).toEqual([1, 2, 3]);
  for (let at = 4; at <= 250; at++) mirror.hear(line(at));
  expect([mirror.chat.get().length, mirror.chat.get()[0]?.at]).toEqual([200, 51]);
});
