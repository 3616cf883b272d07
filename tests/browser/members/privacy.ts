import { readFile } from 'node:fs/promises';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';

const PASSWORD = 'a long password';

export function privacy(site: Site): void {
  async function memberAndAdmin(name: string) {
    const [member, admin] = [site.stranger(), site.stranger()];
    const { id } = (await member.register(name, PASSWORD)).player;
    await admin.useToken(await site.platform.token('admin'));
    const payOut = () =>
      admin.api.withdraw({ playerId: id, amount: 10_000, reason: 'Leaving', reference: id });
    return { member, admin, payOut };
  }

  test('a member changes their name, downloads their data and erases their account', async () => {
    const { member, payOut } = await memberAndAdmin('Fennel');
    const ann = await site.visit('/account', member, PHONE);
    const rename = async (name: string) => {
      await ann.field('New name').fill(name);
      await ann.button('Change name').click();
    };
    await rename('Adm1n');
    await ann.sees('That name could pass for the room or its staff.');
    await rename('Chervil');
    await ann.sees('Your name is now Chervil.');

    const [download] = await Promise.all([
      ann.page.waitForEvent('download'),
      ann.button('Download your data').click(),
    ]);
    expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toMatchObject({
      account: { name: 'Chervil' },
      formerNames: [{ name: 'Fennel' }],
    });

    await ann.button('Erase your account').click();
    await ann.sees('10,000 chips in the wallet');
    await expectSound(ann);
    await ann.confirm('Close');
    await payOut();
    await ann.button('Erase your account').click();
    await ann.page.getByRole('dialog').getByLabel('Current password').fill(PASSWORD);
    await ann.confirm('Erase for good');
    await ann.sees('Your account is erased.');
    await ann.field('Your name').waitFor();
  });

  test('an admin renames a member, sees the former name, and erases them once nothing is in the way', async () => {
    const { admin, payOut } = await memberAndAdmin('Nettle');
    const ann = await site.visit('/admin/players?search=Nettle', admin);
    await ann.button('Manage Nettle').click();
    await ann.button('Rename Nettle').click();
    await ann.field('New name').fill('Clover');
    await ann.confirm('Rename');
    await ann.sees(/Was Nettle until .*, renamed by an admin/);
    await ann.button('Erase Clover').click();
    await ann.sees('Finance has to withdraw them.');
    await ann.confirm('Close');
    await payOut();
    await ann.button('Erase Clover').click();
    await ann.sees('This cannot be undone.');
    await ann.field('I want this account erased').check();
    await expectSound(ann);
    await ann.confirm('Erase for good');
    await ann.sees('The account is erased.');
    await ann.page.getByText('Clover').first().waitFor({ state: 'detached' });
  });
}
