import { seededRandom } from '@cardroom/cards';
import { GameType } from '@cardroom/contracts/api';
import { type Command, HOST, joining, TABLE_ID, TestTable } from '../testing/test-table.js';
import { feedOf } from '../view/feed.js';
import { replayOf } from '../view/hand-replay.js';
import { tableDecider } from './decider.js';

const ADMIN = { playerId: 'admin', isAdmin: true };
const voiding = (more = {}): Command => ({
  $case: 'voidHand',
  value: { by: ADMIN, reason: 'Misdeal', ...more },
});
const AFTER_RESTORE: Command = { $case: 'afterRestore', value: {} };
const AFTER_LOSS: Command = { $case: 'afterLoss', value: {} };
const committing = () => new TestTable({}, seededRandom(1), tableDecider);

describe('voiding a hand', () => {
  test.each(GameType.options)('gives back every ante, blind and bet of %s, and takes no rake', (gameType) => {
    const table = new TestTable({ gameType, ante: 2, rakePercent: 5, noFlopNoDrop: false }).seat(
      500,
      300,
      400,
    );
    table.deal().play('call');
    table.play(`${table.wager!.action} ${table.wager!.min}`).play('fold');
    table.send(voiding());

    expect(table.stacks).toEqual([500, 300, 400]);
    expect(table.view).toMatchObject({ street: 'complete', actor: null, pots: [], shown: [] });
    expect(table.told('hand_result')).toMatchObject([
      { winners: [], rake: 0, voided: { reason: 'Misdeal' } },
    ]);
    expect(table.feed).toEqual(feedOf(TABLE_ID, table.state));
    expect(replayOf(TABLE_ID, table.hands[0]!, 'p1').events.at(-1)).toMatchObject({
      voided: { reason: 'Misdeal' },
    });
  });

  test('refunds a player who has left to their wallet, though another has taken the seat', () => {
    const table = new TestTable().seat(500, 500, 500).deal().play('raise 60, call, call');
    table.ask('leave', 2);
    table.send({ ...joining(2, 100), value: { ...joining(2, 100).value, playerId: 'new' } } as Command);
    table.answer();
    const refunds = table.send(voiding()).filter(({ $case }) => $case === 'betsRefunded');
    expect(refunds.map(({ value }) => value)).toEqual([{ handNumber: 1, playerId: 'p2', amount: 60 }]);
    expect([table.stacks, table.state.chips]).toEqual([[500, 100, 500], 1100]);
  });

  test('cashes out in full an all-in player who was waiting to leave', () => {
    const table = new TestTable().seat(100, 500, 500).deal().play('raise 100');
    table.ask('leave', 1);
    table.send(voiding());
    expect(table.told('player_left')).toMatchObject([{ seat: 1, cashOut: 100 }]);
  });

  test("leaves the button, the blinds and a newcomer's post for the next deal", () => {
    const table = new TestTable().seat(500, 500, 500).deal().foldAround().sit(5, 500).sit(6, 500).deal();
    const posted = table.posted;
    expect(posted).toContain('6 post 20');
    table.send(voiding());
    expect(table.deal().posted).toEqual(posted);
  });

  test('is refused to the host, to an admin in the hand, for another hand and between hands', () => {
    const table = new TestTable().seat(500, 500).deal();
    expect(table.refusalOf(voiding({ by: HOST }))?.code).toBe('FORBIDDEN');
    expect(table.refusalOf(voiding({ by: { playerId: 'p1', isAdmin: true } }))?.code).toBe('FORBIDDEN');
    expect(table.refusalOf(voiding({ handNumber: 2 }))?.code).toBe('STALE_HAND');
    expect(table.foldAround().refusalOf(voiding())?.code).toBe('NO_HAND_IN_PLAY');
  });
});

describe('in maintenance', () => {
  test('the hand finishes on its clock, and nothing is dealt, bought or unseated until the end', () => {
    const table = new TestTable().seat(500, 500, 500).deal();
    table.maintenance = true;
    expect(table.refusalOf(joining(4, 500))?.code).toBe('MAINTENANCE');
    expect(table.refusalOf({ $case: 'rebuy', value: { playerId: 'p1', amount: 5 } })?.code).toBe(
      'MAINTENANCE',
    );
    expect(tableDecider.nextDeadline(table.state, true)).toBe(table.view.actor!.deadline);
    table.wake();
    table.foldAround();

    table.nowMs += 24 * 3_600_000;
    expect([tableDecider.nextDeadline(table.state, true), table.wake()]).toEqual([undefined, []]);
    table.maintenance = false;
    table.send({ $case: 'resumeAfterOutage', value: {} });
    table.wake();
    expect([table.view.handNumber, table.view.seats.length]).toEqual([2, 3]);
  });

  test('a player can cash out', () => {
    const table = new TestTable().seat(500);
    table.maintenance = true;
    expect(table.ask('leave', 1)).toMatchObject([{ $case: 'playerLeft', value: { cashOut: 500 } }]);
  });
});

test.each([[[]], [[HOST]]])("a host cannot lift an admin's pause (paused before by %j)", (earlier) => {
  const table = new TestTable({ isPrivate: true }).seat(500, 500);
  for (const by of [...earlier, ADMIN, HOST]) table.send({ $case: 'pause', value: by });
  expect(table.refusalOf({ $case: 'resume', value: HOST })?.code).toBe('FORBIDDEN');
  table.send({ $case: 'resume', value: ADMIN });
  table.send({ $case: 'pause', value: HOST });
  expect(table.refusalOf({ $case: 'resume', value: HOST })).toBeUndefined();
});

test('after a restore the open hand is void, and the next deck is a new one', () => {
  const table = committing().seat(500, 500).deal().play('raise 80');
  const before = table.state.nextDeck!;
  table.send(AFTER_RESTORE);
  expect(table.stacks).toEqual([500, 500]);
  expect(table.state.nextDeck!.secret).not.toBe(before.secret);
  expect(table.told('deck_redrawn')).toMatchObject([{ nextCommitment: table.state.nextDeck!.commitment }]);
  expect(table.feed).toEqual(feedOf(TABLE_ID, table.state));
  expect(table.deal().view.handNumber).toBe(2);
});

test('after a loss the table closes empty, and logs nothing that the wallet would pay', () => {
  const table = committing().seat(500, 500, 500).deal().play('raise 60, call, call');
  table.ask('leave', 2);
  table.send({ $case: 'rebuy', value: { playerId: 'p1', amount: 50 } });
  table.answer();
  table.send(joining(4, 500));
  const events = table.send(AFTER_LOSS);
  const payments = ['playerLeft', 'buyInRefunded', 'betsRefunded'];
  expect(events.filter(({ $case }) => payments.includes($case))).toEqual([]);
  expect(table.state).toMatchObject({ seats: [], buyIns: [], chips: 0, dealAtMs: null });
  expect(table.view).toMatchObject({ status: 'closed', seats: [], reservedSeats: [] });
  expect(table.send(AFTER_LOSS)).toEqual([]);
});
