import type { Site } from '../../fixtures/site.js';
import { expectSound } from '../../fixtures/soundness.js';
import { directorOf, liveEvent, SIDEWAYS, TABLET } from './desk.js';

export function edits(site: Site): void {
  test('a director changes the setup and the clock, seats a latecomer, is told of a refusal, undoes the last bust and takes a re-entry', async () => {
    const director = await directorOf(site);
    const { api } = director;
    const { id } = await api.createTournament({ name: 'Small hours', mode: 'live', buyIn: 100 });
    await api.addTournamentTable({ id, name: 'Window', seatCount: 6 });
    await api.enterPlayers({ id, names: ['Ann', 'Bo', 'Cy'] });
    await api.drawSeats({ id });
    await api.startTournament({ id });
    const desk = await site.visit(`/director/${id}`, director, SIDEWAYS);

    await desk.button('Setup').tap();
    await desk.button('Change levels').tap();
    await desk.field('Ante of level 2').fill('25');
    await expectSound(desk);
    await desk.confirm('Save the levels');
    await desk.button('Change payouts').tap();
    await desk.field(/^Percentages/).fill('70%, 30%');
    await desk.confirm('Save the payouts');
    await desk.page.getByRole('row', { name: '1st 70% 210' }).waitFor();
    await desk.button('Set clock').tap();
    await desk.field('Level').selectOption({ index: 1 });
    await desk.confirm('Set the clock');
    await desk.sees('Level 2 · 75/150, ante 25');
    await expectSound(desk);

    await desk.button('Players').tap();
    await desk.button('Enter a player').tap();
    await desk.field('Name').fill('Di');
    await desk.confirm('Enter');
    await desk.page
      .getByRole('dialog')
      .getByText(/^Window, seat/)
      .waitFor();
    await desk.confirm('Confirm the seat');
    await desk.page.getByRole('row', { name: /Di Window, seat/ }).waitFor();

    const seatOf = (name: string) => desk.button(new RegExp(`^Seat \\d+ ${name}`));
    await desk.button('Tables').tap();
    await desk.button('Advance the button').tap();
    await desk.button(/^Seat .* Dealer button$/).waitFor();
    await seatOf('Ann').tap();
    await desk.button('Lock').tap();
    await seatOf('Ann Locked').tap();
    await seatOf('Bo').tap();
    await desk.sees(/Ann is locked/);
    await expectSound(desk);

    await seatOf('Bo').tap();
    await desk.button('Bust').tap();
    await desk.page.getByText('Others went out in the same hand').tap();
    for (const name of ['Cy', 'Di']) await desk.field(name).check();
    for (const [name, stack] of Object.entries({ Bo: 900, Cy: 100, Di: 500 }))
      await desk.field(`${name} began with`).fill(String(stack));
    await expectSound(desk);
    await desk.confirm('Record the bust');
    await desk.sees('Ann has won');
    await desk.button('Players').tap();
    await desk.sees('Out in 2nd · Prize 120');
    await desk.button('More for Bo').tap();
    await desk.confirm('Undo the bust');
    await desk.sees('2 of 4 players');
    await desk.button('More for Cy').tap();
    await desk.confirm('Re-enter');
    await desk.confirm('Record the re-entry');
    await desk.page
      .getByRole('dialog')
      .getByText(/^Window, seat/)
      .waitFor();
    await desk.confirm('Confirm the seat');
    await desk.page.getByRole('row', { name: /Cy Window, seat/ }).waitFor();
  });

  test("a director's edit of the levels keeps the clock and another director's edit, and two busts in a round ask for stacks", async () => {
    const director = await directorOf(site);
    const { api } = director;
    const levels = [100, 200, 300, 400].map((bigBlind) => ({ seconds: 1200, bigBlind }));
    const { id } = await api.createTournament({ name: 'Bubble', mode: 'live', levels });
    await api.addTournamentTable({ id, name: 'Window', seatCount: 6 });
    await api.enterPlayers({ id, names: ['Ann', 'Bo', 'Cy', 'Di'] });
    await api.drawSeats({ id });
    await api.startTournament({ id });
    await api.setHandForHand({ id, enabled: true });
    await api.setClock({ id, levelIndex: 2, remainingMs: 300_000 });
    const desk = await site.visit(`/director/${id}`, director, TABLET);

    await desk.button('Setup').tap();
    await desk.button('Change levels').tap();
    const edit = async () => {
      await desk.button('Add a break after level 1').tap();
      await desk.field('Minutes of level 3').fill('30');
    };
    await edit();
    await api.changeTournament({ id, levels: levels.with(3, { seconds: 1200, bigBlind: 500 }) });
    await desk.button('Save the levels').tap();
    await desk.sees('another director changed this meanwhile');
    await expectSound(desk);
    await desk.button('Load their version').tap();
    await edit();
    await desk.submit('Save the levels');
    const edited = await api.tournament({ id });
    expect(edited.levels.map(({ bigBlind }) => bigBlind)).toEqual([100, 0, 200, 300, 500]);
    expect(edited.clock).toMatchObject({ level: { number: 3 }, remainingMs: 900_000 });

    await desk.button('Tables').tap();
    for (const name of ['Ann', 'Bo']) {
      await desk.button(new RegExp(`^Seat \\d+ ${name}`)).tap();
      await desk.button('Bust').tap();
      if (name === 'Ann') await desk.submit('Record the bust');
    }
    await desk.field('Ann began with').fill('900');
    await desk.field('Bo began with').fill('100');
    await expectSound(desk);
    await desk.submit('Record the bust');
    await api.setHandForHand({ id, enabled: false });
    const { items } = await api.standings({ id, status: 'finished' });
    expect(items.map(({ name, place }) => [name, place])).toEqual([
      ['Ann', 3],
      ['Bo', 4],
    ]);
  });

  test('levels that are proposed for a running event keep play on its level', async () => {
    const { api, id, director } = await liveEvent(site, {
      tables: { Window: 6 },
      names: ['Ann', 'Bo', 'Cy'],
    });
    await api.pauseClock({ id });
    await api.setClock({ id, levelIndex: 2, remainingMs: 1_140_000 });
    const desk = await site.visit(`/director/${id}`, director, TABLET);
    await desk.button('Setup').tap();
    await desk.button('Change levels').tap();
    await desk.button('Propose levels').tap();
    await desk.field('Hours to last').fill('0.1');
    await desk.sees('Allow at least 10 minutes.');
    await desk.field('Level, minutes').fill('10');
    await desk.field('Hours to last').fill('1');
    await desk.sees('Expected to end in level 6, after about 1 h 00');
    await desk.confirm('Use these levels');
    await desk.submit('Save the levels');
    expect((await api.tournament({ id })).clock).toMatchObject({
      level: { number: 3, seconds: 600 },
      remainingMs: 540_000,
    });
  });
}
