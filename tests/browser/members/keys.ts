import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';

export function keys(site: Site): void {
  async function holderOf(token: string) {
    const client = site.stranger();
    await client.useToken(token);
    return client;
  }

  test('an admin makes a key on a phone, copies it once, pauses it, and revokes it with its sessions', async () => {
    const desk = await site.visit('/admin/site', await holderOf(await site.platform.token('admin')), PHONE);
    await desk.button('New key').tap();
    await desk.field('Name').fill('Club <site>');
    await desk.page.getByRole('checkbox', { name: /^Site/ }).uncheck();
    await desk.button('Make the key').tap();
    await desk.sees('Give at least one role');
    await desk.page.getByRole('checkbox', { name: /^Site/ }).check();
    await expectSound(desk);
    await desk.button('Make the key').tap();
    await desk.button('Copy the key').tap();
    await desk.sees('Copied.');
    const key = await desk.page.getByRole('textbox', { name: 'The key' }).inputValue();
    const { api } = await holderOf(key);
    const { token } = await api.siteSession({ externalId: 'u1', name: 'Passing Pat' });

    await desk.page.reload();
    const row = desk.page.getByRole('row').filter({ hasText: 'Club <site>' });
    await row.getByText('Last used').waitFor();
    expect(await row.innerText()).toContain(`${key.slice(0, 10)}…`);
    await expectSound(desk);
    await desk.button('Pause Club <site>').tap();
    await desk.confirm('Yes, pause');
    await row.getByText('Paused').waitFor();
    await expectSound(desk);
    await expect(holderOf(key)).rejects.toMatchObject({ status: 401 });
    await desk.button('Resume Club <site>').tap();
    await desk.confirm('Yes, resume');
    await desk.button('Pause Club <site>').waitFor();
    expect((await holderOf(key)).session.get()).toMatchObject({ kind: 'key' });
    await desk.button('Revoke Club <site>').tap();
    await desk.confirm('Yes, revoke');
    await row.waitFor({ state: 'detached' });
    for (const ended of [key, token]) await expect(holderOf(ended)).rejects.toMatchObject({ status: 401 });
    await desk.page.getByRole('checkbox', { name: /revoked/ }).check();
    await row.getByText('Revoked').waitFor();
  });

  test("a site's user has an account page with no password, and an admin unlinks and links them", async () => {
    const admin = await holderOf(await site.platform.token('admin'));
    const user = site.stranger();
    const { player } = user.useSession(await admin.api.siteSession({ externalId: 'u2', name: 'Linked Lin' }));
    const [own, desk] = await Promise.all([
      site.visit('/account', user),
      site.visit('/admin/players?search=u2', admin),
    ]);
    await own.sees('You need no password here');
    await own.button('Erase your account').click();
    await own.page.getByRole('dialog').getByText(/chips/).first().waitFor();
    expect(await own.page.locator('input[type=password]').count()).toBe(0);

    await desk.button('Manage Linked Lin').click();
    await desk.button('Unlink Linked Lin from the site').click();
    await desk.sees('will need a reset link');
    await desk.button('Yes, unlink').click();
    await own.sees('go back to the site that signed you in');
    expect(await own.page.locator('input[type=password]').count()).toBe(0);
    await own.button('Sign in here instead').click();
    await own.field('Password').waitFor();
    await desk.button('Link to a site’s user').click();
    await desk.field('The site’s id for them').fill('u3');
    await desk.button('Link the account').click();
    await desk.button('Unlink Linked Lin from the site').waitFor();
    expect(await admin.api.siteSession({ externalId: 'u3', name: 'Anyone' })).toMatchObject({ player });
  });
}
