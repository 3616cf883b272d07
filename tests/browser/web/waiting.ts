import { PHONE, type Site } from '../fixtures/site.js';

export function waiting(site: Site): void {
  test('a visitor to a full table waits, moves up, and is taken to the seat from another page', async () => {
    const game = await site.headsUp({ maxPlayers: 2 });
    const { id, tables } = game;
    const ahead = await site.guest();
    await ahead.api.joinWaitingList({ id, invite: tables[0]!.invite, buyIn: 500 });
    const visitor = await site.visit(game.path, await site.guest('Wanda'), PHONE);
    const wait = async () => {
      await visitor.button('Wait for a seat').click();
      await visitor.field('Chips').fill('640');
      await visitor.confirm('Join the list');
      await visitor.sees('You are number 2 on the waiting list.');
    };
    await wait();
    await visitor.button('Stop waiting').click();
    await visitor.button('Wait for a seat').waitFor();
    await wait();
    await ahead.api.leaveWaitingList({ id });
    await visitor.sees('You are next for a seat.');

    await visitor.goTo('Cashier');
    await tables[1]!.leave();
    await visitor.sees('You have a seat at Friday night.');
    await visitor.group('Your seat').getByText('Wanda').waitFor();
    expect(await visitor.group('Your seat').textContent()).toContain('640');
  });
}
