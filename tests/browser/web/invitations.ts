import { until } from '../../support/index.js';
import type { Site } from '../fixtures/site.js';

export function invitations(site: Site): void {
  test('over plain http, which has no clipboard API, the link is copied all the same', async () => {
    const game = await site.headsUp();
    const host = await site.visit(game.path, game.players[0]);
    await host.button('Table').click();
    await host.button('Invite friends').click();
    const link = await host.field('Invitation link').inputValue();
    expect(await host.page.evaluate('navigator.clipboard')).toBeUndefined();
    await host.confirm('Copy the link');
    await host.sees('Copied.');
    await host.confirm('Close');

    await host.field('Message').press('ControlOrMeta+V');
    expect(await host.field('Message').inputValue()).toBe(link);
    expect(link).toBe(new URL(game.path, host.page.url()).href);
  });

  test("a link has the room's public address, wherever its host has the room open", async () => {
    const game = await site.headsUp();
    const host = await site.visit(game.path, game.players[0]);
    const json = { ...(await game.players[0]!.api.room()), publicUrl: 'https://poker.club.example' };
    await host.page.route('**/api/v1/room', (route) => route.fulfill({ json }));
    await Promise.all([host.page.waitForResponse('**/api/v1/room'), host.page.reload()]);
    await host.button('Table').click();
    await host.button('Invite friends').click();
    expect(await host.field('Invitation link').inputValue()).toBe(json.publicUrl + game.path);
  });

  test('a host sees whom they have barred and lets them back, and a new link shuts out all who had only the old one', async () => {
    const [hostess, barred, lurker] = [await site.guest(), await site.guest('Barnaby'), await site.guest()];
    const game = await site.game([hostess, barred]);
    const { id, invite } = game.tables[0]!;
    const host = await site.visit(game.path, hostess);
    await lurker.table(id, invite).ready();
    await host.button('Table').click();
    await host.button('Remove Barnaby').click();
    await host.field('Keep them from sitting, watching or chatting here').check();
    await host.submit('Remove and cash out');
    await host.page.getByRole('heading', { name: 'Kept out' }).waitFor();
    await expect(barred.api.table({ id, invite })).rejects.toMatchObject({ code: 'BARRED' });

    await host.button('Invite friends').last().click();
    await host.confirm('Make a new link');
    await host.submit('Replace the link');
    const shown = async () =>
      new URL(await host.field('Invitation link').inputValue()).searchParams.get('invite')!;
    await until(async () => (await shown()) !== invite);
    const renewed = await shown();
    expect(host.page.url()).toContain(renewed);
    await lurker.table(id).state.until(({ error }) => error?.code === 'INVITATION_REQUIRED');
    await expect(lurker.api.table({ id, invite })).rejects.toMatchObject({ code: 'INVITATION_REQUIRED' });
    await expect(lurker.api.renewTableInvite({ id })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    expect((await lurker.table(id, renewed).ready()).tableId).toBe(id);

    await host.confirm('Close');
    await host.button('Let back Barnaby').click();
    await host.page.getByRole('heading', { name: 'Kept out' }).waitFor({ state: 'detached' });
    expect(await barred.api.table({ id })).toMatchObject({ invite: renewed });
  });

  test("a private tournament's link is replaced too, and a repeat of that request replaces it only once", async () => {
    const [hostess, stranger] = [await site.guest(), await site.guest()];
    const { id, invite } = await hostess.api.createTournament({
      name: 'Relinked',
      mode: 'online',
      isPrivate: true,
    });
    const host = await site.visit(`/tournaments/${id}`, hostess);
    await host.button('Invite friends').first().click();
    await host.confirm('Make a new link');
    await host.submit('Replace the link');
    await until(async () => !(await host.field('Invitation link').inputValue()).includes(invite!));
    await expect(stranger.api.tournament({ id, invite })).rejects.toMatchObject({
      code: 'INVITATION_REQUIRED',
    });

    const renew = () => hostess.api.renewTournamentInvite({ id }, { idempotencyKey: 'relink' });
    const renewed = await renew();
    expect(await renew()).toEqual(renewed);
    expect(await stranger.api.tournament({ id, ...renewed })).toMatchObject(renewed);
    await hostess.api.cancelTournament({ id });
  });
}
