import { restoringSettings } from '../../e2e/members/room-changes.js';
import { until } from '../../support/index.js';
import { PHONE, type Site, SMALL_PHONE } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';

const SHUT = { signUp: 'invitation', guests: false } as const;
const SCRIPTED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">
  <script>throw new Error('The logo ran')</script><rect width="20" height="10" fill="teal"/></svg>`;

export function room(site: Site): void {
  const desk = restoringSettings(site);

  test("an admin brands the room from a phone, and a player's page follows without a reload", async () => {
    const [admin, player] = await Promise.all([
      site.visit('/admin/room', desk.admin, PHONE),
      site.visit('/', await site.guest(), SMALL_PHONE),
    ]);
    await player.button('Host a table').waitFor();
    const name = 'The <b>Hammersmith</b> and Fulham Poker Society';
    await admin.field('Room name').fill(name);
    await admin.field('Accent colour').fill('#000066');
    await admin.field('Notice for all').fill('Last hand at <i>ten</i>');
    await admin.field('Who may open tables and host tournaments').selectOption('staff');
    await admin.field('Omaha').uncheck();
    // Another admin's change, made while this form is half filled in, is not undone by it.
    await desk.set({ timeZone: 'Europe/London' });
    await admin.button('Save the settings').click();

    await player.sees('Last hand at <i>ten</i>');
    await until(async () => (await player.page.title()) === `Lobby · ${name}`);
    await player.button('Host a table').waitFor({ state: 'detached' });
    await player.page.getByRole('option', { name: 'Omaha', exact: true }).waitFor({ state: 'detached' });
    expect((await desk.admin.api.roomSettings()).timeZone).toBe('Europe/London');

    const choose = (mimeType: string, text: string) =>
      admin.field('Logo').setInputFiles({ name: 'logo', mimeType, buffer: Buffer.from(text) });
    await choose('image/png', 'Not a picture');
    await admin.sees('That file is not a picture.');
    await choose('image/svg+xml', SCRIPTED_SVG);
    await player.page.locator('link[rel=icon][href^="/logo"]').waitFor({ state: 'attached' });
    await player.page.waitForFunction("document.querySelector('.brand img').naturalWidth === 320");
    await Promise.all([admin, player].map(expectSound));

    await player.button('Dismiss the notice').click();
    await player.page.reload();
    await player.link(name).waitFor();
    expect(await player.page.getByText('Last hand at').count()).toBe(0);
  });

  test('a stranger is told how to get in, and joins by the link that an admin makes', async () => {
    await desk.set(SHUT);
    const [admin, stranger] = await Promise.all([
      site.visit('/admin/room', desk.admin),
      site.visit('/', undefined, PHONE),
    ]);
    await stranger.sees('This room is by invitation.');
    expect(await stranger.button('Guest').count()).toBe(0);
    await expectSound(stranger);

    await admin.button('New invitation').click();
    await admin.field('Note').fill('From the quiz night');
    await admin.confirm('Make the invitation');
    const { pathname, hash } = new URL(await admin.field('Invitation link').inputValue());
    await stranger.page.goto(pathname + hash);
    await stranger.field('Your name').fill('Ines');
    await stranger.field('Password').fill('a long password');
    await stranger.button('Create account').click();
    await stranger.page.getByRole('heading', { name: 'Lobby' }).waitFor();

    await admin.page.reload();
    await admin.page
      .getByRole('row')
      .filter({ hasText: /From the quiz night.*Used up.*Ines/s })
      .waitFor();
    await expectSound(admin);
  });

  test("a private table's link brings a visitor to that table and to no other page", async () => {
    const game = await site.headsUp();
    await desk.set(SHUT);
    const visitor = await site.visit(game.path);
    await visitor.field('Your name').fill('Victor');
    await visitor.button('Join the table').click();
    await visitor.sees('Friday night');
    await visitor.page.goto('/tournaments');
    await visitor.sees('The rest of the room is for its members.');
    await expectSound(visitor);
    await visitor.link('Back to the table').click();
    await visitor.page.getByRole('heading', { name: 'Friday night' }).first().waitFor();
    expect(await visitor.page.getByText(/for the room's members/).count()).toBe(0);
  });

  test("a wall clock's link shows the clock with no account, outlasts a cut, and goes when it is withdrawn", async () => {
    await desk.set({ ...SHUT, name: 'The Ace' });
    const { api } = desk.admin;
    const { id } = await api.createTournament({ name: 'Sunday major', mode: 'live' });
    const director = await site.visit(`/director/${id}`, desk.admin);
    await director.button('Link for a TV').click();
    await director.confirm('Make the link');
    const { pathname, hash } = new URL(await director.field('Clock link').inputValue());
    const screen = await site.visit(pathname + hash);
    await screen.sees('Sunday major');
    await screen.sees('The Ace');
    await expectSound(screen);

    await screen.page.context().setOffline(true);
    await screen.sees('Reconnecting');
    await api.enterPlayers({ id, names: ['Ann', 'Bob', 'Cy'] });
    await screen.page.context().setOffline(false);
    await screen.sees('3 of 3');
    await director.confirm('Withdraw the link');
    await screen.sees('This link shows no clock');
  });
}
