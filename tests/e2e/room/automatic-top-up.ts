import { FREE_CHIPS, type Game, type Room } from '../fixtures/room.js';

export function automaticTopUp(room: Room): void {
  /** The host loses their blind. The table is left paused, which holds the top-up back. */
  async function hostFolds(game: Game): Promise<void> {
    await game.deal();
    if ((await game.actor()) !== game.host) await game.act('raise', 20);
    await game.act('fold');
  }

  test('a short stack is topped up from the wallet before the next deal, until a limit refuses and switches it off', async () => {
    const game = await room.game([500, 500], { maxBuyIn: 500 });
    const [own] = game.tables;
    await expect(own!.setPreferences({ topUpTo: 501 })).rejects.toMatchObject({ code: 'BUY_IN_TOO_LARGE' });
    await own!.setPreferences({ topUpTo: 500 });
    await game.host.api.changeLimits({ day: 510 });
    await hostFolds(game);
    await hostFolds(game);
    expect(game.host.heard('hand_started')[1]!.players.map(({ stack }) => stack)).toEqual([500, 505]);
    expect(await game.host.chips()).toBe(FREE_CHIPS - 505);

    await game.deal();
    expect(game.host.heard('hand_started')[2]!.players[0]!.stack).toBe(490);
    expect(own!.state.get().seat!.preferences).toEqual({
      straddle: false,
      runItTwice: false,
      isTopUpStopped: true,
    });
    await own!.setPreferences({ topUpTo: null });
    expect(own!.state.get().seat!.preferences).toEqual({ straddle: false, runItTwice: false });
    expect(await game.host.chips()).toBe(FREE_CHIPS - 505);
    await game.agreed();
  });
}
