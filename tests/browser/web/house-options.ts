import { equitiesOf, type Table } from '@cardroom/client';
import { seriousFindings } from '../fixtures/axe.js';
import { inWords } from '../fixtures/playing.js';
import { PHONE, type Site } from '../fixtures/site.js';

/** Notes the equities each time the table changes, by how many cards the two boards then show. */
const NOTE_EQUITIES = `{
  window.equities = {};
  new MutationObserver(() => {
    const figures = [...document.querySelectorAll('[data-tone=equity]')].map((tag) => tag.textContent).join();
    const count = document.querySelectorAll('.two-boards .playing-card').length;
    if (figures) equities[count] = [...new Set([...(equities[count] ?? []), figures])];
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}`;

const turnOf = (table: Table) => table.state.until(({ prompt }) => prompt);

export function houseOptions(site: Site): void {
  test('a hand run twice shows both boards, and the equities of the cards on screen', async () => {
    const game = await site.headsUp({ runItTwice: true });
    const [own, other] = game.tables as [Table, Table];
    await Promise.all(game.tables.map((table) => table.setPreferences({ runItTwice: true })));
    const ann = await site.visit(game.path, game.players[0]);
    await ann.group('Your seat').waitFor();
    await ann.page.evaluate(NOTE_EQUITIES);
    const expected = new Map<number, number[]>();
    other.onStep(({ view }) => {
      const shares = equitiesOf(view)?.seats.map(({ share }) => share * 100);
      if (shares) expected.set(new Set(view.boards!.flat()).size, shares);
    });
    await game.start();
    await turnOf(own).then(() => own.act('call'));
    await turnOf(other).then(() => other.act('check'));
    await turnOf(other).then(() => other.act('bet', 490));
    await ann.button('Call all in 490').click();
    await ann.group('Result').getByText('Board 2').first().waitFor();

    const seen = await ann.page.evaluate<Record<string, string[]>>('equities');
    expect(Object.keys(seen)).toEqual(['3', '5']);
    for (const [count, shares] of expected) {
      expect(seen[count]).toHaveLength(1);
      const figures = seen[count]![0]!.match(/\d+/g)!.map(Number);
      for (const [at, share] of shares.entries()) expect(Math.abs(figures[at]! - share)).toBeLessThan(1.01);
    }
    const [first, second] = other.state.get().view!.boards as [string[], string[]];
    const cardsIn = async (group: string) => (await ann.cardsIn(group)).map((card) => card.split(',')[0]);
    expect(await cardsIn('On both boards')).toEqual(inWords(first.slice(0, 3)));
    expect(await cardsIn('Board 1')).toEqual(inWords(first.slice(3)));
    expect(await cardsIn('Board 2')).toEqual(inWords(second.slice(3)));
    await ann.sees('The players run it twice.');
    await ann.sees(/wins \d+ on board 2: /);
  });

  test('a table that waits for a choice of game calls its chooser, and deals what they pick', async () => {
    const game = await site.headsUp({
      gameType: 'MIXED_GAME',
      variants: ['TEXAS_HOLDEM', 'RAZZ', 'BADUGI'],
      dealersChoice: true,
    });
    const [ann, bob] = await Promise.all([
      site.visit(game.path, game.players[0], PHONE),
      site.visit(game.path, game.players[1]),
    ]);
    await Promise.all([ann, bob].map((visitor) => visitor.group('Your seat').waitFor()));
    await game.start();

    await ann.group('Choose the next game').getByRole('timer').waitFor();
    await ann.page.waitForFunction('document.title.startsWith("Your choice")');
    await bob.sees('is choosing the next game');
    expect(await bob.group('Choose the next game').count()).toBe(0);
    expect(await seriousFindings(ann)).toEqual([]);
    await ann.button('Fixed-limit Badugi').tap();
    await bob.sees('chooses Fixed-limit Badugi');
    await ann.page.waitForFunction('!document.title.startsWith("Your choice")');
    await bob.sees('Hand 1: Fixed-limit Badugi');
  });
}
