import { seriousFindings } from '../fixtures/axe.js';
import { callDown, PHONE, type Site } from '../fixtures/site.js';

export function protection(site: Site): void {
  test('a player sees their time and result, sets a limit and takes a time-out', async () => {
    const game = await site.headsUp();
    const ann = await site.visit(game.path, game.players[0], { ...PHONE, reducedMotion: 'reduce' });
    const { page } = ann;
    await game.start();
    await ann.button('Fold').click();
    for (const table of game.tables) callDown(table);
    await page.getByRole('link', { name: /Time played: \d min ?, Net [−+]\d/ }).click();

    await page.getByLabel('Daily limit').fill('2000');
    // Set on another device, after this page was read.
    await game.players[0]!.api.changeLimits({ week: 5000 });
    await ann.button('Save limits').click();
    await page.getByText('500 of 2,000 used in the last 24 hours').waitFor();
    expect(await page.getByLabel('Weekly limit').inputValue()).toBe('5000');
    await page.getByLabel('Daily limit').fill('');
    await ann.button('Save limits').click();
    await page.getByText(/^Daily limit: no limit from/).waitFor();

    await ann.button('Take a time-out').click();
    await ann.confirm('Start the break');
    await page.getByText(/^You are taking a time-out until/).waitFor();
    expect(await seriousFindings(ann)).toEqual([]);
    expect(await game.players[0]!.api.protection()).toMatchObject({
      limits: { day: { amount: 2000 }, week: { amount: 5000, next: null } },
      break: { kind: 'time_out' },
    });
  });
}
