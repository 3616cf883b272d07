import { PHONE, type Site } from '../fixtures/site.js';

export function tableTerms(site: Site): void {
  test("a host's rake is bounded and shown, and a player who comes back is told the least to bring", async () => {
    const player = await site.guest();
    const host = await site.visit('/', player, PHONE);
    await host.button('Host a table').click();
    await host.field('Name').fill('Raked');
    await host.page.getByRole('checkbox', { name: /Private/ }).uncheck();
    await host.field('Most buy-in').clear();
    await host.page.getByText('More options').click();
    await host.field('Rejoin rule, minutes').fill('45');
    await host.field('Rake, percent').fill('50');
    await host.confirm('Open the table');
    await host.sees('Only an admin may set a rake of over 10%.');
    await host.field('Rake, percent').fill('5');
    await host.field('Rake cap').fill('30');
    await host.confirm('Open the table');
    await host.page.waitForURL(/\/table\//);

    const table = player.table(new URL(host.page.url()).pathname.split('/').at(-1)!);
    expect((await table.ready()).settings.rejoinSeconds).toBe(2700);
    await host.button('Table menu').click();
    await host.field('When empty').selectOption('Closes after a week');
    await table.state.until(({ view }) => view?.settings.closeAfterSeconds === 604_800);
    await table.join({ buyIn: 4321 });
    await host.page.goto('/cashier');
    await host.button(/^Free top-up/).click();
    await host.sees('Your chips at tables and in tournaments count toward the 10,000.');
    await table.leave();

    await host.page.goto('/');
    await host
      .link(/Raked.*Rake 5%, up to 30.*Closes .* if nobody sits/)
      .first()
      .click();
    await host.button('Sit here, seat 2').click();
    await host.sees(/^You left this table with 4,321\./);
    expect(await host.field('Chips').inputValue()).toBe('4321');
    await host.confirm('Sit down');
    await host.group('Your seat').getByText('4,321').waitFor();
  });
}
