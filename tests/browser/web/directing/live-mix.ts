import type { Site } from '../../fixtures/site.js';
import { expectSound } from '../../fixtures/soundness.js';
import { directorOf, TABLET, WALL } from './desk.js';

export function liveMix(site: Site): void {
  test('a live HORSE night with rebuys opens on the forms’ defaults, and its clock lists the games', async () => {
    const director = await directorOf(site);
    const desk = await site.visit('/tournaments', director, TABLET);
    await desk.button('New tournament').tap();
    await desk.field('Name').fill('Mixed night');
    await desk.field('Game').selectOption({ label: 'HORSE' });
    await desk.field('Buy-in').fill('50');
    await desk.field(/^Rebuys/).check();
    await desk.confirm('Create the tournament');
    await desk.button('Add a table').tap();
    await desk.submit('Add the table');

    const id = desk.page.url().split('/').at(-1)!;
    expect(await director.api.tournament({ id })).toMatchObject({
      startingStack: 10_000,
      rebuy: { chips: 10_000 },
      tableCount: 1,
    });
    expect(await desk.button('Hand-for-hand').count()).toBe(0);
    await director.api.startTournament({ id });
    await director.api.setClock({ id, levelIndex: 4 });
    await desk.button('Hand-for-hand').waitFor();

    const wall = await site.visit(`/tournaments/${id}/clock`, director, WALL);
    await wall.sees('HORSE: Hold’em › Omaha hi-lo › Razz › Seven-card stud › Stud hi-lo');
    await expectSound(wall);
  });
}
