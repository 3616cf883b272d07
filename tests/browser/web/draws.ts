import type { Table } from '@cardroom/client';
import { seriousFindings } from '../fixtures/axe.js';
import { inWords } from '../fixtures/playing.js';
import { PHONE, type Site } from '../fixtures/site.js';

async function answer(table: Table, discardCount?: number): Promise<void> {
  const { prompt, cards } = await table.state.until(({ prompt }) => prompt);
  if (discardCount !== undefined) return table.draw(cards.slice(0, discardCount));
  return table.act(prompt!.legal.some(({ action }) => action === 'check') ? 'check' : 'call');
}

export function draws(site: Site): void {
  test('a player draws by tap and by key, no betting key ends a draw, and the deal is verified', async () => {
    const game = await site.headsUp({ gameType: 'DEUCE_TRIPLE_DRAW' });
    const [own, other] = game.tables as [Table, Table];
    // A seed sent by itself replaces none, so the page must be the first of the player's clients to sit down.
    await own.leave();
    const ann = await site.visit(game.path, game.players[0], PHONE);
    await ann.button('Sit here, seat 1').tap();
    await ann.confirm('Sit down');
    await other.state.until(({ view }) => view?.seats.length === 2);
    await game.start();
    const { keyboard } = ann.page;
    const switchOf = (card: string) => ann.button(`Discard the ${card}`);
    const held = () =>
      ann
        .button(/^Discard the/)
        .evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel!.replace('Discard the ', '')));
    const checkAround = async () => {
      await answer(other);
      await ann.checkOrCall();
    };

    // Ann has the button, so she bets first and then draws last.
    await ann.checkOrCall();
    await answer(other);
    await ann.sees('First draw of 3');
    const dealt = await held();
    for (const card of dealt.slice(0, 3)) await switchOf(card).tap();
    await switchOf(dealt[1]!).tap();
    await answer(other, 3);
    await ann.button('Draw 2').waitFor();
    expect(await ann.button('Stand pat').isDisabled()).toBe(true);
    await ann.group('Seat 2').getByText('Drew 3').first().waitFor();
    expect(await seriousFindings(ann)).toEqual([]);
    await ann.button('Draw 2').tap();
    await ann.group('Your discards').getByRole('img').nth(1).waitFor();
    expect(await ann.cardsIn('Your discards')).toEqual(expect.arrayContaining([dealt[0], dealt[2]]));
    await checkAround();

    await answer(other, 0);
    await ann.button('Stand pat').waitFor();
    const second = await held();
    for (const key of ['f', 'f', 'c', 'r', 'q', 'w', 'd', '1', 'u', '5', 'p']) await keyboard.press(key);
    await ann.button('Draw 1').waitFor();
    await keyboard.press('d');
    await ann.group('Your discards').getByRole('img', { name: second[4] }).waitFor();
    await checkAround();

    await answer(other, 1);
    await ann.button('Stand pat').waitFor();
    await keyboard.press('p');
    await checkAround();
    await ann.button('Verified: Hand 1').tap();
    await ann.sees('none of your own discards came back');
    const { view, discarded } = await other.state.until(({ view }) => view!.result);
    expect(view!.seats.map(({ draws }) => draws)).toEqual([
      [2, 1, 0],
      [3, 0, 1],
    ]);
    for (const card of inWords(discarded))
      expect(await ann.page.getByRole('img', { name: card, includeHidden: true }).count()).toBe(0);

    await ann.page.goto(`/history/${game.id}/1`);
    await ann.button('Last step').tap();
    await ann.group('Your discards').getByText('Drew 2 · 1 · pat').waitFor();
    expect((await ann.cardsIn('Your discards')).sort()).toEqual([dealt[0], dealt[2], second[4]].sort());
  });
}
