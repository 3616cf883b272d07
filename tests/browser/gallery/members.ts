import { DESKTOP, PHONE, type Site } from '../fixtures/site.js';
import type { Visitor } from '../fixtures/visitor.js';
import { chooseFile, workbookOf } from '../members/importing.js';
import type { Album } from './album.js';

/** A club's room, as its owner, a member and a stranger see it. */
export async function shootMembers(site: Site, album: Album): Promise<void> {
  const [operator, owner] = [site.stranger(), site.stranger()];
  await operator.useToken(await site.platform.token('admin'));
  const { api } = operator;
  const { id } = (await owner.register('Rosalind', 'a long password')).player;
  await api.grantRole({ id, role: 'admin' });
  await owner.readAccount();
  const before = await api.roomSettings();
  await api.changeRoom({ name: 'Riverside Club', accent: '#4fa3d9', signUp: 'invitation', guests: false });
  const invitation = await api.invite({ uses: 5, note: 'The Tuesday group' });
  const { links } = await api.importMembers({ rows: [{ name: 'Barnaby', chips: 2500 }] });
  const sheet = await workbookOf([
    ['Name', 'Email', 'Chips'],
    ['Cordelia', 'cordelia@example.com', 5000],
    ['Dmitri', null, 12.5],
    ['Admin', null, 100],
  ]);

  const take = async (
    name: string,
    path: string,
    sight: string,
    isOwner: boolean,
    step?: (screen: Visitor) => Promise<unknown>,
  ) => {
    const screens = await Promise.all(
      [DESKTOP, PHONE].map((device) => site.visit(path, isOwner ? owner : undefined, device)),
    );
    for (const screen of screens) {
      await step?.(screen);
      await screen.sees(sight);
    }
    await album.take(`members-${name}`, ...screens);
  };
  await take('door', '/', 'invitation', false);
  await take('join', `/join#${invitation.code}`, 'Password', false);
  await take('first-password', `/reset#${links[0]!.code}`, 'Barnaby', false);
  await take('account', '/account', 'This session', true);
  await take('room', '/admin/room', 'The Tuesday group', true);
  await take('imports', '/admin/imports', '2,500', true);
  await take('import', '/admin/imports', 'could pass for', true, async (screen) => {
    await screen.button('Import a spreadsheet').click();
    await chooseFile(screen, sheet);
  });
  await take('sheets', '/finance/sheets', 'Post a sheet', true);
  await api.changeRoom(before);
}
