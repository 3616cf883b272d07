import { until } from '../../support/index.js';
import { inWords } from '../fixtures/playing.js';
import type { Site } from '../fixtures/site.js';

export function controls(site: Site): void {
  test('a call in advance is cancelled by a raise, and made when the price holds', async () => {
    const game = await site.game([await site.guest(), await site.guest(), await site.guest()]);
    const [button, small, big] = game.tables;
    const bob = await site.visit(game.path, game.players[1]);
    await game.start();

    await bob.button('Call 5').click();
    await button!.act('raise', 30);
    await bob.turn.getByRole('button', { name: 'Call 25' }).waitFor();
    expect(small!.state.get().seat!.bet).toBe(5);

    await bob.checkOrCall();
    await big!.state.until(({ prompt }) => prompt);
    await big!.act('raise', 90);
    await bob.group('Act in advance').getByRole('button', { name: 'Call 60' }).click();
    await button!.state.until(({ prompt }) => prompt);
    await button!.act('fold');
    const { seat } = await small!.state.until(({ view }) => view!.street === 'flop');
    expect(seat!.stack).toBe(410);
  });

  test('a hand is played from the keyboard, and typing in the chat plays nothing', async () => {
    const game = await site.headsUp({ timeBankSeconds: 20, timeBankTotalSeconds: 20 });
    const [own, other] = game.tables;
    const ann = await site.visit(game.path, game.players[0]);
    const { keyboard } = ann.page;
    await game.start();
    await ann.turn.waitFor();
    await until(async () => (await ann.page.title()) === 'Your turn · Friday night · Cardroom');

    await keyboard.type('mfcr');
    await keyboard.press('Enter');
    await other!.chat.until((lines) => lines[0]?.text === 'fcr');
    await keyboard.press('Escape');
    await keyboard.type('t');
    await ann.sees('uses the time bank');

    await keyboard.type('b7');
    expect(await ann.turn.getByRole('button', { name: 'Raise to 20–500' }).isDisabled()).toBe(true);
    await keyboard.press('Escape');
    await keyboard.type('4');
    await keyboard.press('ArrowUp');
    await keyboard.type('r');
    expect((await other!.state.until(({ prompt }) => prompt)).view!.currentBet).toBe(40);

    await other!.act('fold');
    await ann.button('Show cards').waitFor();
    await keyboard.type('s');
    const { view } = await other!.state.until(({ view }) => view!.shown.length > 0);
    expect(view!.shown[0]!.cards).toEqual(own!.state.get().cards);
    expect(await ann.page.title()).toBe('Friday night · Cardroom');
  });

  test('several tables are played at once, and a key acts at one only', async () => {
    const player = await site.guest();
    const first = await site.game([player, await site.guest()], { name: 'First' });
    const second = await site.game([player, await site.guest()], { name: 'Second' });
    await until(
      async () =>
        (await player.api.lobby({ mine: true })).items.filter(({ players }) => players.length === 2)
          .length === 2,
    );
    const ann = await site.visit(first.path, player);
    await second.start();

    await ann.link('Second Your turn').waitFor();
    await ann.page.keyboard.type('n');
    await ann.turn.waitFor();
    expect(await ann.cardsIn('Your seat')).toEqual(inWords(second.tables[0]!.state.get().cards));

    await first.start();
    await ann.button('Show all tables side by side').click();
    await ann.turn.nth(1).waitFor();
    await ann.page.keyboard.type('f');
    await first.tables[0]!.state.until(({ view }) => view!.result);
    await ann.checkOrCall();
    expect((await second.tables[1]!.state.until(({ prompt }) => prompt)).view!.seats[0]!.lastAction).toBe(
      'call',
    );
  });
}
