import { readFileSync } from 'node:fs';
import { until } from '../../support/index.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';
import type { Visitor } from '../fixtures/visitor.js';

/** Opens a season's page, and gives each row of its standings as rank, name and points. It waits for at least one. */
export async function seasonStandings({ page }: Visitor, seasonId: string): Promise<string[][]> {
  await page.goto(`/tournaments/seasons/${seasonId}`);
  const rows = page.getByRole('table', { name: 'Season standings' }).locator('tbody tr');
  await rows.first().waitFor();
  return rows.evaluateAll((all) =>
    all.map((row) => ['.figure', 'bdi', 'b'].map((part) => row.querySelector(part)?.textContent ?? '')),
  );
}

export function seasons(site: Site): void {
  async function director() {
    const client = site.stranger();
    await client.useToken(await site.platform.token('director'));
    return client;
  }
  const idIn = ({ page }: Visitor) => page.url().split('/').at(-1)!;

  test('a director makes a season, a template and a schedule, whose event opens with its tables and season', async () => {
    const client = await director();
    const { api } = client;
    await api.createBlueprint({ name: 'League hall', tableConfigs: [{ name: 'Oak', seatCount: 8 }] });
    const desk = await site.visit('/tournaments', client);
    const { page } = desk;

    await desk.link('Seasons').click();
    await desk.button('New season').click();
    await desk.field('Name').fill('Spring league');
    await desk.field('Points for a place').selectOption('table');
    await desk.field('Points, from first place down').fill('12, eight');
    await desk.sees('“eight” is not a number of points.');
    await desk.field('Points, from first place down').fill('12, 8, 4.5');
    await desk.field('For taking part').fill('1');
    await page.getByRole('region', { name: 'Preview' }).getByText('5.5').waitFor();
    await expectSound(desk);
    await desk.submit('Save the season');
    await desk.sees('No results yet');
    const seasonId = idIn(desk);

    await desk.goTo('Tournaments');
    await desk.link('Templates').click();
    await desk.button('New template').click();
    await desk.field('Name').fill('League night');
    await desk.field('Buy-in').fill('40');
    await desk.field('Blueprint').selectOption({ label: 'League hall' });
    await desk.field('Percentages, from first place down').fill('70, 20');
    await desk.confirm('Save the template');
    await desk.sees('The payouts add up to 90');
    await desk.field('Percentages, from first place down').fill('70, 30');
    await desk.submit('Save the template');
    await desk.sees('Buy-in 40');

    await desk.link('Schedules').click();
    await desk.button('New schedule').click();
    await desk.field('Template').selectOption({ label: 'League night' });
    await desk.field('Season').selectOption({ label: 'Spring league' });
    await desk.field('Time zone').fill('Europe/Oslo');
    await desk.button('Monthly').click();
    await desk.field('In the month').selectOption('last');
    await desk.field('First date').fill('2100-01-01');
    await desk.sees('Every month on the last Friday at 19:30 in Europe/Oslo');
    await desk.sees('Friday 26 February 2100 at 19:30');
    await expectSound(desk);
    await desk.submit('Save the schedule');
    await desk.button('Skip Friday 29 January 2100 at 19:30').click();
    await desk.button('Put back Friday 29 January 2100 at 19:30').click();
    await desk.button('Skip Friday 29 January 2100 at 19:30').waitFor();
    await desk.button('Pause').click();
    await desk.sees('It is paused');

    await api.changeSeason({ ...(await api.season({ id: seasonId })), lastDate: '2100-09-30' });
    await page.getByText('Outside the season').first().waitFor();

    await desk.button('Edit').click();
    await desk.field('First date').fill(new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10));
    await desk.field('Registration opens').fill('40');
    await desk.submit('Save the schedule');
    await desk.button('Resume').click();
    await desk
      .link(/^Console of Friday/)
      .first()
      .waitFor();
    await expectSound(desk);
    await desk
      .link(/^Console of Friday/)
      .first()
      .click();
    await desk.sees('Oak');
    expect(await api.tournament({ id: idIn(desk) })).toMatchObject({
      buyIn: 40,
      payouts: [70, 30],
      seasonId,
      tableCount: 1,
    });
  });

  test('an event is saved as a template, whose levels are edited, and a new one starts from that', async () => {
    const client = await director();
    const { api } = client;
    const season = await api.createSeason({ name: 'Autumn league' });
    const { id } = await api.createTournament({ name: 'Deep stack', mode: 'live', startingStack: 30_000 });
    const desk = await site.visit(`/director/${id}`, client);
    await desk.button('Setup').click();
    await desk.button('Change season').click();
    await desk.field('Season').selectOption({ label: season.name });
    await desk.submit('Save');
    await desk.link(season.name).waitFor();
    await desk.button('Save as a template').click();
    await desk.submit('Save the template');

    await desk.page.goto('/director/templates');
    await desk.button('Levels of Deep stack').click();
    await desk.field('Minutes of level 1').fill('45');
    await desk.submit('Save the levels');
    await desk.goTo('Tournaments');
    await desk.button('New tournament').click();
    await desk.field('Template').selectOption({ label: 'Deep stack' });
    await until(async () => (await desk.field('Name').inputValue()) === 'Deep stack');
    await desk.field('Buy-in').fill('75');
    await desk.confirm('Create the tournament');
    await desk.button('Setup').waitFor();
    const made = await api.tournament({ id: idIn(desk) });
    expect(made).toMatchObject({ startingStack: 30_000, buyIn: 75, seasonId: season.id });
    expect(made.levels[0]!.seconds).toBe(2700);

    await api.changeSeason({ ...season, lastDate: '2020-01-01' });
    await desk.page.goto('/director/templates');
    await desk.button('Open an event from Deep stack').click();
    expect(await desk.field('Season').inputValue()).toBe('');
  });

  test("on a phone, a member goes from an event to its season's standings, their results and the CSV", async () => {
    const [{ api }, member] = await Promise.all([director(), site.guest('Wilhelmina')]);
    const season = await api.createSeason({
      name: 'Summer league',
      points: { formula: 'linear', bestResults: 1 },
    });
    const long = '<b>Maximiliana</b> Featherstonehaugh-Cholmondeley';
    let id = '';
    for (const rivals of [[long, 'Bo'], [long]]) {
      ({ id } = await api.createTournament({ name: 'Friday', mode: 'live', seasonId: season.id }));
      await api.enterPlayer({ id, name: 'Mina', accountId: member.session.get()!.player.id });
      for (const player of (await api.enterPlayers({ id, names: rivals })).players)
        await api.bustPlayer({ id, playerId: player.id });
    }

    const phone = await site.visit(`/tournaments/${id}`, member, PHONE);
    await phone.link('Summer league').tap();
    await phone.button('Results of Wilhelmina').tap();
    await phone.page.getByRole('row').filter({ hasText: '1st of 2' }).getByText('Dropped').waitFor();
    await expectSound(phone);
    expect(await seasonStandings(phone, season.id)).toEqual([
      ['1', 'Wilhelmina', '3'],
      ['2', 'Bo', '2'],
      ['3', long, '1'],
    ]);
    await expectSound(phone);
    expect(await phone.button('Edit').count()).toBe(0);
    const [file] = await Promise.all([
      phone.page.waitForEvent('download'),
      phone.button('Standings as CSV').tap(),
    ]);
    expect(file.suggestedFilename()).toBe('Summer-league.csv');
    expect(readFileSync(await file.path(), 'utf8')).toMatch(/^\uFEFFrank,name,points.*\r\n1,Wilhelmina,3,/);
  });
}
