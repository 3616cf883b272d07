import { MIX_PRESETS, type NewTournament } from '@cardroom/client';
import { until } from '../../../support/index.js';
import type { Site } from '../../fixtures/site.js';
import { expectSound } from '../../fixtures/soundness.js';
import { directorOf, TABLET } from './desk.js';

export function online(site: Site): void {
  test('the list of tournaments calls a mix by its name, whether it was given as a preset or as games', async () => {
    const host = await site.guest();
    const mixes: Record<string, Partial<NewTournament>> = {
      HORSE: { preset: 'HORSE' },
      'Eight-game': {
        variants: [...MIX_PRESETS.EIGHT_GAME.variants],
        limits: [...MIX_PRESETS.EIGHT_GAME.limits],
      },
      'Dealer’s choice': { variants: ['RAZZ', 'OMAHA'], dealersChoice: true },
    };
    const terms = { name: 'Mix', mode: 'online', isPrivate: true, gameType: 'MIXED_GAME' } as const;
    for (const mix of Object.values(mixes)) await host.api.createTournament({ ...terms, ...mix });
    const list = await site.visit('/tournaments', host, TABLET);
    for (const name of Object.keys(mixes)) await list.link(new RegExp(`^Mix .*Online · ${name}`)).waitFor();
  });

  test('the console says that online tables cannot deal, and brings their players together', async () => {
    const [director, ...players] = await Promise.all([directorOf(site), site.guest(), site.guest()]);
    const { api } = director;
    const { id } = await api.createTournament({
      name: 'Apart',
      mode: 'online',
      buyIn: 100,
      autoBalance: false,
      actionSeconds: 0.5,
    });
    for (const player of players) await player.tournament(id).register();
    await api.startTournament({ id });
    const { id: tableId } = await api.addTournamentTable({ id, name: 'Table 2', seatCount: 6 });
    const playerId = players[0].session.get()!.player.id;
    const isSeated = async () => (await api.tournamentPlayer({ id, playerId })).status === 'seated';
    await until(isSeated);
    await api.seatPlayer({ id, playerId, tableId, seatPosition: 1 });
    await until(async () => (await api.tournamentPlayer({ id, playerId })).tableId === tableId);

    const desk = await site.visit(`/director/${id}`, director, TABLET);
    await desk.sees('Table 1 and Table 2 cannot deal');
    await desk.sees('Stopped until players are moved');
    await expectSound(desk);
    await desk.button('Suggest a move').tap();
    await desk.button('Accept').tap();
    await desk.sees('2 of 2 players · Final table');
    expect(await api.balance({ id })).toMatchObject({ isBalanced: true, stalledTables: [] });

    await desk.button('Talk of a deal').tap();
    await desk.button('End the talks').tap();
    await desk.page.getByRole('region', { name: 'Deal' }).waitFor({ state: 'detached' });
    expect((await api.tournament({ id })).talks).toBeNull();
    await api.cancelTournament({ id });
    await desk.sees('Cancelled by its director');
    await desk.button('Money').tap();
    await desk.page
      .getByRole('row', { name: / 100 100$/ })
      .nth(1)
      .waitFor();
  });

  test("a private event's host starts it from the console, and is then offered nothing that the room would refuse", async () => {
    const [host, friend] = await Promise.all([site.guest(), site.guest()]);
    const { id, invite } = await host.api.createTournament({
      name: 'Kitchen table',
      mode: 'online',
      isPrivate: true,
      buyIn: 50,
    });
    for (const { api } of [host, friend]) await api.registerForTournament({ id, invite: invite! });
    const desk = await site.visit(`/director/${id}`, host, TABLET);
    const offered = () => desk.page.getByRole('main').getByRole('button').allInnerTexts();
    await desk.button('Setup').tap();
    await desk.button('Change levels').waitFor();
    await desk.button('Start').tap();
    await desk.submit('Start now');
    await desk.sees('You are playing');
    await desk.button('Pause').tap();
    await desk.sees('The pause ends by itself in');
    expect(await offered()).toEqual([
      'Resume',
      'Talk of a deal',
      'Tables',
      'Players',
      'Money',
      'Setup',
      'Audit trail',
      'Change details',
    ]);
    await expectSound(desk);
    const director = await directorOf(site);
    await desk.button('Resume').tap();
    await desk.button('Pause').waitFor();
    await director.api.pauseClock({ id });
    await desk.button('Pause').waitFor({ state: 'detached' });
    expect(await offered()).not.toContain('Resume');
    await desk.button('Audit trail').tap();
    await desk.page.getByRole('table', { name: 'Audit trail' }).waitFor();
    await director.api.cancelTournament({ id });
  });
}
