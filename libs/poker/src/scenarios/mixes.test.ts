import { seededRandom } from '@cardroom/cards';
import type { NewTable } from '@cardroom/contracts/api';
import { tableDecider } from '../table/decider.js';
import { deep } from '../testing/scenario.js';
import { ADMIN, type Command, TestTable } from '../testing/test-table.js';

function gamesAt(options: Partial<NewTable>, hands: number): string[] {
  const table = new TestTable({ gameType: 'MIXED_GAME', handsPerVariant: 1, ...options }).seat(...deep(3));
  return Array.from({ length: hands }, () => {
    const { gameType, stakes } = table.deal().foldAround().view;
    return `${stakes.limit.charAt(0)}L ${gameType}`;
  });
}

test('a mix with no list is the first seven variants', () => {
  expect(gamesAt({}, 8).slice(5)).toEqual(['FL STUD_7_CARD', 'FL STUD_HI_LO', 'NL TEXAS_HOLDEM']);
});

test('the eight-game mix is HORSE between triple draw and the two big-bet games', () => {
  const horse = ['FL TEXAS_HOLDEM', 'FL OMAHA_HI_LO', 'FL RAZZ', 'FL STUD_7_CARD', 'FL STUD_HI_LO'];
  expect(gamesAt({ preset: 'HORSE' }, 5)).toEqual(horse);
  expect(gamesAt({ preset: 'EIGHT_GAME' }, 8)).toEqual([
    'FL DEUCE_TRIPLE_DRAW',
    ...horse,
    'NL TEXAS_HOLDEM',
    'PL OMAHA',
  ]);
});

test("an entry's limit comes before the table's, and that before the variant's", () => {
  const mix: Partial<NewTable> = { variants: ['RAZZ', 'RAZZ'], limits: ['NO_LIMIT', null] };
  expect(gamesAt(mix, 2)).toEqual(['NL RAZZ', 'FL RAZZ']);
  expect(gamesAt({ ...mix, limit: 'POT_LIMIT' }, 2)).toEqual(['NL RAZZ', 'PL RAZZ']);
});

describe("dealer's choice", () => {
  const choosing = (seat: number, index: number): Command => ({
    $case: 'chooseGame',
    value: { playerId: `p${seat}`, index },
  });

  function choiceTable(): TestTable {
    const variants = ['TEXAS_HOLDEM' as const, 'SHORT_DECK' as const, 'BADUGI' as const];
    const options = { gameType: 'MIXED_GAME', variants, handsPerVariant: 2, dealersChoice: true } as const;
    return new TestTable(options, seededRandom(1), tableDecider).seat(...deep(3));
  }
  const chooserAt = ({ view }: TestTable) => view.mixedGame!.chooser?.seat;

  test('the players pick in turn, each for a run of hands, and the deck is committed to only then', () => {
    const table = choiceTable();
    expect([chooserAt(table), table.view.nextCommitment]).toEqual([1, null]);
    table.send(choosing(1, 2));
    expect([chooserAt(table), table.view.nextCommitment?.deck]).toEqual([undefined, 'draw']);
    expect([table.deal().foldAround().view.gameType, chooserAt(table)]).toEqual(['BADUGI', undefined]);
    expect([table.deal().view.gameType, table.view.nextCommitment]).toEqual(['BADUGI', null]);
    expect(chooserAt(table.foldAround())).toBe(2);
    table.send(choosing(2, 1));
    expect(table.deal().view.gameType).toBe('SHORT_DECK');
  });

  test('one who has not picked in time gets the next on the list', () => {
    const table = choiceTable();
    table.send(choosing(1, 1));
    table.deal().foldAround().deal().foldAround();
    const { deadline } = table.view.mixedGame!.chooser!;
    expect(deadline - table.nowMs).toBe(15_000);
    table.wake();
    expect(table.told('game_chosen').at(-1)).toMatchObject({ next: 'BADUGI', playerId: null, _ts: deadline });
    expect(table.refusalOf(choosing(2, 0))?.code).toBe('NOT_YOUR_CHOICE');
    expect(table.deal().view.gameType).toBe('BADUGI');
  });

  test('only the player who is asked picks, and only from the list', () => {
    const table = choiceTable();
    expect(
      [choosing(2, 0), choosing(1, 3), choosing(9, 0)].map((each) => table.refusalOf(each)?.code),
    ).toEqual(['NOT_YOUR_CHOICE', 'NO_SUCH_GAME', 'NOT_SEATED']);
  });

  test('the choice passes on from one who goes, and a pause gives the time afresh', () => {
    const table = choiceTable();
    table.ask('sitOut', 1);
    expect(chooserAt(table)).toBe(2);
    table.send({ $case: 'pause', value: ADMIN });
    table.nowMs += 60_000;
    table.send({ $case: 'resume', value: ADMIN });
    expect(table.view.mixedGame!.chooser).toMatchObject({ seat: 2, deadline: table.nowMs + 15_000 });
  });

  test('an outage does not use up the time to choose', () => {
    const table = choiceTable();
    table.nowMs += 60_000;
    table.send({ $case: 'resumeAfterOutage', value: {} });
    expect(table.view.mixedGame!.chooser).toMatchObject({ seat: 1, deadline: table.nowMs + 15_000 });
  });

  test('the deal waits a little for seeds, and no longer once all are in', () => {
    const table = choiceTable();
    table.send(choosing(1, 0));
    const waits = [1, 2, 3].map((seat) => {
      table.send({ $case: 'giveSeed', value: { playerId: `p${seat}`, seed: String(seat).repeat(32) } });
      return table.state.dealAtMs! - table.nowMs;
    });
    expect(waits).toEqual([3000, 3000, 1000]);
  });
});
