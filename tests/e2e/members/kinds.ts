import type { Club } from './club.js';

export function kinds(club: Club): void {
  test('a session and GET /me say which kind of account it is', async () => {
    const clients = [await club.guest(), await club.member(), await club.staff('finance')];
    const expected = ['guest', 'member', 'operator'];
    expect(clients.map(({ session }) => session.get()!.kind)).toEqual(expected);
    expect(await Promise.all(clients.map(async ({ api }) => (await api.me()).kind))).toEqual(expected);
  });

  test('a session counts on both gateways', async () => {
    const member = await club.member();
    const there = club.strangerAtOther();
    there.useSession(member.session.get()!);
    expect(await there.api.me()).toEqual(await member.api.me());
  });
}
