import type { Club } from './club.js';
import { giveHistory } from './history.js';

export function accountExports(club: Club): void {
  test("an export has all of a member's own, and nothing of another's or that is secret", async () => {
    const { member, rival, third, open, holeCards, tournamentId } = await giveHistory(
      club,
      'Bramble',
      'Juniper',
    );
    const text = await member.api.exportMe();
    const document = JSON.parse(text);
    expect(document).toMatchObject({
      account: { id: member.id, name: 'Juniper', kind: 'member', roles: ['player', 'admin'] },
      formerNames: [{ name: 'Bramble' }],
      sessions: [{ address: '127.0.0.1' }],
      ban: null,
      staffMute: { reason: 'Juniper was loud' },
      mutes: [{ id: third.id }],
      wallet: await member.api.wallet(),
      protection: { break: null },
      reports: [{ about: { id: rival.id }, note: 'Very slow' }],
      chat: [{ tableId: open.id, text: 'Good luck' }],
      casinoRounds: [{ game: 'hedgeem', staked: 10, status: 'settled', bets: [{ amount: 10 }] }],
      tournaments: [{ mode: 'live' }, { tournamentId }],
    });
    expect(document.staffActs).toContainEqual({ at: expect.any(Number), action: 'grantRole', role: 'admin' });
    expect(document.statement.reduce((sum, { amount }) => sum + amount, 0)).toBe(document.wallet.available);
    expect(document.hands).toEqual(JSON.parse(await member.api.exportHands({ format: 'json' })));
    const cardsIn = (hands) =>
      hands.find(({ tableId }) => tableId === open.id)?.players.map(({ cards }) => cards);
    expect(cardsIn(document.hands)).toEqual([holeCards[0], [null, null]]);
    expect(text).not.toMatch(/argon2|gloats|Warned|Well played|hash|token/i);

    // One admin was not in the hands, and may see every card of them. The other played them.
    const copyFor = async ({ api }) => JSON.parse(await api.exportAccount({ id: member.id }));
    expect((await copyFor(third)).hands).toEqual(document.hands);
    await third.api.grantRole({ id: rival.id, role: 'admin' });
    expect(await copyFor(rival)).toMatchObject({ account: document.account, hands: [] });
  }, 60_000);

  test('exports are limited', async () => {
    const { token } = (await club.guest()).session.get()!;
    const statuses = [];
    for (let count = 0; count < 11; count++)
      statuses.push((await club.ask('GET /me/export', { token })).status);
    expect(statuses).toEqual([...Array(10).fill(200), 429]);
  });
}
