import { restoringSettings } from '../../e2e/members/room-changes.js';
import { until } from '../../support/index.js';
import { seriousFindings } from '../fixtures/axe.js';
import { inWords } from '../fixtures/playing.js';
import { PHONE, type Site } from '../fixtures/site.js';

export function regulars(site: Site): void {
  test('in big blinds, a typed size becomes chips, an all-in stays exact, and the choice lasts', async () => {
    const players = [await site.guest(), await site.guest()];
    const game = await site.game(players, { smallBlind: 15, bigBlind: 30 }, [1000, 2000]);
    const [, other] = game.tables;
    const ann = await site.visit(game.path, players[0]);
    await ann.page.getByRole('button', { name: 'Settings' }).click();
    await ann.field('Stacks and bets in big blinds').check();
    await ann.page.reload();
    await ann.group('Your seat').getByText('33.3 BB').waitFor();
    await game.start();

    await ann.sees('Pot 1.5 BB');
    await ann.field('Amount, from 2 BB to 33.33 BB').fill('2.5');
    await ann.turn.getByRole('button', { name: 'Raise to 2.5 BB' }).click();
    expect((await other!.state.until(({ prompt }) => prompt)).view!.currentBet).toBe(75);
    await other!.act('raise', 200);
    await ann.field('Amount, from 10.83 BB to 33.33 BB').fill('33.33');
    await ann.turn.getByRole('button', { name: 'All in 33.33 BB' }).click();
    await other!.state.until(({ view }) => view!.currentBet === 1000);
  });

  test('a top-up is chosen with the seat, the switches follow the table, and the player hears when it stops', async () => {
    const [host, player] = [await site.guest(), await site.guest()];
    const game = await site.game([host], { runItTwice: true });
    const [hosts] = game.tables;
    const seat = () =>
      hosts!.state.get().view!.seats.find((each) => each.player.id === player.session.get()!.player.id);
    const bob = await site.visit(game.path, player);
    await bob.button('Take a seat').click();
    await bob.field('Chips').fill('400');
    await bob.page.getByLabel('Top up automatically').check();
    await bob.submit('Sit down');
    await bob.button('Run it twice').click();
    await until(() => seat()?.preferences?.runItTwice && seat()?.preferences?.topUpTo === 400);
    expect(await bob.button('Straddle').count()).toBe(0);

    await bob.button('Auto top-up').click();
    await bob.field('Top up to').fill('20000');
    await bob.submit('Change');
    await game.start();
    await bob.sees('Automatic top-up at Friday night has stopped');
    expect(await bob.button('Auto top-up').getAttribute('aria-pressed')).toBe('false');
  });

  test('a note is written at a seat, marks it, and is found, edited and deleted under History', async () => {
    const game = await site.game([await site.guest(), await site.guest('Noted Nell')]);
    const { api } = game.players[0]!;
    const ann = await site.visit(game.path, game.players[0], PHONE);
    await ann.button('Write a note on Noted Nell').click();
    await ann.field('Note').fill('Limps <b>aces</b>');
    await ann.field('Green').check();
    expect(await seriousFindings(ann)).toEqual([]);
    await ann.submit('Save');
    expect(await ann.button('Your note on Noted Nell').getAttribute('title')).toBe(
      'Green: Limps <b>aces</b>',
    );

    await ann.page.goto('/history/notes');
    await ann.field('Find by name, words or colour').fill('green');
    await ann.sees('Limps <b>aces</b>');
    await ann.button('Edit your note on Noted Nell').click();
    await ann.field('Note').fill('Limps kings');
    await ann.submit('Save');
    await ann.sees('Limps kings');
    expect((await api.notes()).items).toMatchObject([{ note: 'Limps kings', color: 'green' }]);
    await ann.button('Edit your note on Noted Nell').click();
    await ann.button('Delete the note').click();
    await ann.confirm('Delete');
    await ann.sees('No notes yet');
  });

  test('the last hand is shared from the table, replays for a stranger, and is withdrawn', async () => {
    const game = await site.game([await site.guest('Sharing Sam'), await site.guest()]);
    const [own] = game.tables;
    const sam = await site.visit(game.path, game.players[0]);
    await game.start();
    const { cards } = await own!.state.until(({ prompt }) => prompt);
    await own!.act('fold');
    await until(() => game.players[0]!.api.hand({ id: game.id, handNumber: 1 }));
    await sam.button('Share my last hand').click();
    await sam.confirm('Get the link');
    const { pathname, hash } = new URL(await sam.field('Link to this hand').inputValue());

    const friend = await site.visit(pathname + hash, undefined, PHONE);
    await friend.sees('as Sharing Sam saw it');
    await until(async () => {
      await friend.button('Next step').click();
      return (await friend.cardsIn('Your seat')).join() === inWords(cards).join();
    });
    expect(await friend.cardsIn('Seat 2')).toEqual(['face-down card', 'face-down card']);
    expect(await seriousFindings(friend)).toEqual([]);

    await sam.page.goto(`/history/${game.id}/1`);
    await sam.button('Share').click();
    await sam.confirm('Get the link');
    expect(await sam.field('Link to this hand').inputValue()).toContain(hash);
    await sam.page.goto('/history/shared');
    await sam.button('Copy or withdraw').click();
    await sam.confirm('Withdraw the link');
    await sam.sees('No shared hands');
    await friend.page.reload();
    await friend.sees('has been withdrawn');
  });

  describe('in a room that is closed to strangers', () => {
    const desk = restoringSettings(site);

    test("a hand's link asks for a sign-in, and then shows the hand", async () => {
      await site.stranger().register('Linked Lena', 'a long password');
      const game = await site.game([await site.guest('Closed Cleo'), await site.guest()]);
      await game.start();
      await game.tables[0]!.state.until(({ prompt }) => prompt);
      await game.tables[0]!.act('fold');
      const { code } = await until(() => game.players[0]!.api.shareHand({ id: game.id, handNumber: 1 }));
      await desk.set({ signUp: 'closed', tableLinks: false });

      const lena = await site.visit(`/hand#${code}`);
      await lena.sees('only to its members');
      await lena.page.getByLabel(/name/i).fill('Linked Lena');
      await lena.field('Password').fill('a long password');
      await lena.button('Sign in to your account').click();
      await lena.sees('as Closed Cleo saw it');
    });
  });
}
