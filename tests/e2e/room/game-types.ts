import { DEFAULT_MIX } from '@cardroom/contracts/variants';
import { plausible, play } from '@cardroom/bots';
import { describeHand, type GameType, seededRandom } from '@cardroom/client';
import { until } from '../../support/index.js';
import { leaksIn } from '../fixtures/card-search.js';
import { type Room, sum } from '../fixtures/room.js';

export function gameTypes(room: Room): void {
  test.each<[GameType, number, number]>([
    ['TEXAS_HOLDEM', 2, 5],
    ['OMAHA', 4, 5],
    ['OMAHA_5', 5, 5],
    ['OMAHA_HI_LO', 4, 5],
    ['SHORT_DECK', 2, 5],
    ['STUD_7_CARD', 7, 0],
    ['STUD_HI_LO', 7, 0],
    ['RAZZ', 7, 0],
    ['FIVE_CARD_DRAW', 5, 0],
    ['DEUCE_SINGLE_DRAW', 5, 0],
    ['BADUGI', 4, 0],
  ])('%s is played to a showdown of %i own cards and %i shared', async (gameType, own, shared) => {
    const game = await room.game([500, 500, 500], { gameType });
    await game.deal();
    const { board, shown, result, seats, gameType: variant } = await game.finish();
    await game.agreed();

    expect([variant, board.length]).toEqual([gameType, shared]);
    expect(sum(seats.map(({ stack }) => stack))).toBe(1500);
    expect(shown.map(({ seat }) => seat)).toEqual(
      expect.arrayContaining(result!.winners.map(({ seat }) => seat)),
    );
    for (const { seat, cards, high, low } of shown) {
      expect(cards).toHaveLength(own);
      expect(cards).toEqual(game.tables[seat - 1]!.state.get().cards);
      expect({ high, low }).toEqual(describeHand(variant, cards, board));
    }
    for (const player of game.players) expect(leaksIn(player.messages, player.id)).toEqual([]);
  });

  test('MIXED_GAME shows down each variant in turn, and plausible bots then play it round twice', async () => {
    const game = await room.game([5000, 5000, 5000], { gameType: 'MIXED_GAME', handsPerVariant: 1 });
    for (const [index, current] of DEFAULT_MIX.entries()) {
      await game.deal();
      expect(game.view.mixedGame).toMatchObject({ current, next: DEFAULT_MIX[(index + 1) % 7] });
      expect(await game.finish()).toMatchObject({
        gameType: current,
        shown: expect.arrayContaining([expect.anything()]),
      });
    }

    const errors: unknown[] = [];
    for (const table of game.tables)
      play(table, { strategy: plausible, random: seededRandom(1), onError: (error) => errors.push(error) });
    await game.host.api.resumeTable({ id: game.id });
    const isWon = () => game.view.result && game.view.seats.filter(({ stack }) => stack > 0).length < 2;
    await until(() => errors.length > 0 || game.view.handNumber > 21 || isWon());
    await game.host.api.pauseTable({ id: game.id });
    expect(errors).toEqual([]);
    for (const player of game.players) expect(leaksIn(player.messages, player.id)).toEqual([]);
  });
}
