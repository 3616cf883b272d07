import { until } from '../../../support/index.js';
import type { Site } from '../../fixtures/site.js';
import { expectSound } from '../../fixtures/soundness.js';
import { directorOf, TABLET } from './desk.js';

export function online(site: Site): void {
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
  });
}
