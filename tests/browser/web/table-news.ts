import { until } from '../../support/index.js';
import { callDown, PHONE, type Site } from '../fixtures/site.js';

/** Runs in the page. It notes each tone that is played, and still plays it. */
const NOTE_TONES = `{
  const { start } = OscillatorNode.prototype;
  window.tones = [];
  OscillatorNode.prototype.start = function (at) {
    tones.push([this.frequency.value, this.context.state]);
    start.call(this, at);
  };
}`;

export function tableNews(site: Site): void {
  test('a player who is removed mid-hand is told, plays the hand out, and is told again on leaving', async () => {
    const game = await site.headsUp();
    const [host, removed] = game.players;
    const bob = await site.visit(game.path, removed, PHONE);
    await game.start();
    await bob.group('Act in advance').waitFor();

    await host!.api.removePlayer({ id: game.id, playerId: removed!.session.get()!.player.id });
    await bob.sees('You have been removed from the table, and leave when this hand is over.');
    await bob.page.reload();
    await bob.sees('You are removed after this hand.');
    await bob.group('Your seat').getByText('Removed').waitFor();
    await game.tables[0]!.act('fold');
    await bob.sees('You have been removed from the table. Your chips go back to your wallet.');
  });

  test('a move that is made offline is shown as on its way, until the table takes it', async () => {
    const game = await site.headsUp();
    const ann = await site.visit(game.path, game.players[0]);
    const waiting = ann.page.getByText('Your move will be sent when the connection is back.');
    await game.start();
    await ann.turn.waitFor();

    ann.relay.cut();
    await ann.sees('Reconnecting…');
    await ann.checkOrCall();
    await waiting.waitFor();
    await ann.button('Sit out next hand').click();
    await ann.page.locator('button[data-sending]').waitFor();
    ann.relay.mend();
    await ann.group('Act in advance').waitFor();
    await ann.page.locator('button[data-sending]').waitFor({ state: 'detached' });
    expect(await waiting.count()).toBe(0);
    expect((await game.tables[1]!.state.until(({ prompt }) => prompt)).view!.seats[0]!.bet).toBe(10);
  });

  test('in stud, the last hand gives way to the next deal', async () => {
    const game = await site.headsUp({ gameType: 'STUD_7_CARD', nextHandMs: 0 });
    const ann = await site.visit(game.path, game.players[0], PHONE);
    const recap = ann.group('Result').getByText('Last hand');
    await ann.group('Your seat').waitFor();
    // Whoever brings it in, a completion gives Ann a turn on third street.
    const other = game.tables[1]!;
    other.onTurn(({ prompt }) => {
      const wager = prompt.legal.find(({ min }) => min !== undefined)!;
      return other.act(wager.action, wager.min);
    });
    await game.start();
    await ann.turn.waitFor();
    // With the page's timers stopped, only the play can take the last hand away.
    await ann.page.clock.install({ time: Date.now() - 60_000 });
    await ann.page.clock.pauseAt(Date.now());

    await game.tables[0]!.act('fold');
    await recap.waitFor();
    await game.tables[0]!.state.until(({ prompt, view }) => prompt && view!.handNumber === 2);
    await ann.checkOrCall();
    await recap.waitFor({ state: 'detached' });
  });

  test('the turn sound plays once for each turn, and not when it is switched off', async () => {
    const game = await site.headsUp();
    const ann = await site.visit(game.path, game.players[0]);
    const tones = (): Promise<unknown[]> => ann.page.evaluate('tones');
    await ann.group('Your seat').click();
    await ann.page.evaluate(NOTE_TONES);
    await ann.page.keyboard.press('Shift');
    callDown(game.tables[1]!);
    await game.start();
    await ann.turn.waitFor();
    await until(async () => (await tones()).length > 0);
    expect(await tones()).toEqual([
      [659, 'running'],
      [988, 'running'],
    ]);

    await ann.button('Settings').click();
    await ann.page.getByRole('checkbox', { name: /sound/i }).uncheck();
    await ann.confirm('Close');
    await ann.checkOrCall();
    await ann.turn.getByRole('button', { name: 'Check' }).waitFor();
    expect(await tones()).toHaveLength(2);
  });
}
