import { until } from '../../support/index.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';

const PASSWORD = 'a long password';
const NEW_PASSWORD = 'another long password';

export function account(site: Site): void {
  test('a guest who signs out is offered a password, and with one gets no warning', async () => {
    const ann = await site.visit('/', await site.guest('Keeper'));
    await ann.button('Settings').click();
    await ann.sees('Guest account');
    await ann.button('Sign out').click();
    await ann.field('New password').fill(PASSWORD);
    await ann.confirm('Add a password');
    await ann.button('I have saved them').click();
    await ann.sees('You can sign in again with your name and password.');
    expect(await ann.page.getByText(/guest/i).count()).toBe(0);
    await ann.confirm('Sign out now');
    await ann.sees('Pull up a chair.');
    expect(await site.stranger().login('Keeper', PASSWORD)).toMatchObject({ kind: 'member' });
  });

  test('a guest must leave their seat and their tournament before signing out', async () => {
    const [game, director] = [await site.headsUp(), site.stranger()];
    await director.useToken(await site.platform.token('director'));
    const guest = game.players[1]!;
    const { id } = await director.api.createTournament({ name: 'Sunday', mode: 'online', buyIn: 100 });
    await guest.api.registerForTournament({ id });
    await until(async () => (await guest.api.myTournaments()).items.length);
    await game.start();

    const ann = await site.visit(game.path, guest, PHONE);
    await ann.group('Your seat').waitFor();
    await ann.button('Settings').click();
    await ann.button('Sign out').click();
    await ann.sees('You are seated at Friday night.');
    await expectSound(ann);
    expect(await ann.button('Sign out now').count()).toBe(0);
    await ann.confirm('Leave the table');
    await ann.confirm('Withdraw');
    await until(async () => (await guest.api.wallet()).available > 9900);
    await ann.confirm('Sign out now');
    await ann.field('Your name').waitFor();
    await director.api.cancelTournament({ id });
  });

  test('on the Account page a member ends a session, changes their password and makes new codes', async () => {
    const [member, elsewhere] = [site.stranger(), site.stranger()];
    await member.register('Careful', PASSWORD);
    await elsewhere.login('Careful', PASSWORD);
    const ann = await site.visit('/', member, PHONE);
    await ann.button('Settings').click();
    await ann.link('Manage your account').click();
    await ann.sees('You have 8 unused codes.');
    await ann.sees('This session');
    await expectSound(ann);
    await ann.button(/^End the session of node/).click();
    await ann.button('End all other sessions').waitFor({ state: 'detached' });
    await expect(elsewhere.api.wallet()).rejects.toMatchObject({ code: 'SIGNED_OUT' });

    const change = async (current: string) => {
      await ann.field('Current password').fill(current);
      await ann.field('New password').fill(NEW_PASSWORD);
      await ann.button('Change password').click();
    };
    await change('a slip of the hand');
    await ann.sees('That is not your current password.');
    await change(PASSWORD);
    await ann.field('Your recovery codes').waitFor();
    await ann.button('I have saved them').click();
    await ann.sees('Your password is changed.');

    await ann.button('Make new codes').click();
    await ann.page.getByRole('dialog').getByLabel('Current password').fill(NEW_PASSWORD);
    await ann.confirm('Make the codes');
    const [code] = (await ann.field('Your recovery codes').inputValue()).split('\n');
    expect(await elsewhere.api.checkResetCode({ code: code! })).toMatchObject({ name: 'Careful' });
  });
}
