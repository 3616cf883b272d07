import type { Room } from '../fixtures/room.js';
import { send, type Staff } from './staff.js';

const levels = [100, 200, 0, 400].map((bigBlind) => ({ seconds: 3600, bigBlind, isBreak: bigBlind === 0 }));

export function clubNights(room: Room, director: Staff): void {
  test('live rebuys, add-ons and bounties add up, and one out of time or claimed twice changes nothing', async () => {
    const { id, tables } = await director.floor([3], {
      ...{ levels, buyIn: 100, fee: 10, startingStack: 1000, guarantee: 350 },
      rebuy: { cost: 50, chips: 1000, max: 2, throughLevel: 2 },
      addOn: { cost: 30, chips: 2000 },
      bounty: { amount: 100, progressive: true },
    });
    const [a, b, c] = tables[0]!.players.map((playerId) => ({ id, playerId }));
    await director.call('startTournament', { id });
    await director.call('rebuyPlayer', a, undefined, 'once');
    expect(await director.call('rebuyPlayer', a, undefined, 'once')).toMatchObject({
      rebuys: 1,
      chipCount: 2000,
    });
    await director.call('rebuyPlayer', b);
    await director.call('undoRebuy', b);
    await director.call('setClock', { id }, { levelIndex: 2 });
    await director.call('addOnPlayer', c);
    await director.call('bustPlayer', b, { by: [a!.playerId] });

    const { version } = await director.call('tournament', { id });
    const refused = [
      await director.attempt('rebuyPlayer', b),
      await director.attempt('addOnPlayer', c),
      await director.attempt('claimKnockout', b, { by: [c!.playerId] }),
      await director.attempt('bustPlayer', b, { by: [c!.playerId] }),
      await director.attempt('buyAddOn', { id }),
    ];
    expect(refused.map(({ status, body }) => `${status} ${body.code}`)).toEqual(
      ['REBUYS_CLOSED', 'ADD_ON_TAKEN', 'BOUNTY_CLAIMED', 'PLAYER_OUT', 'ONLINE_ONLY'].map(
        (code) => `409 ${code}`,
      ),
    );
    expect(await director.call('tournament', { id })).toMatchObject({ version, prizePool: 380, overlay: 0 });

    await director.call('bustPlayer', a, { by: [c!.playerId] });
    expect((await director.call('standings', { id })).items).toMatchObject([
      { id: c!.playerId, prize: 380, bountiesWon: 250, paid: 240 },
      { id: a!.playerId, prize: 0, bountiesWon: 50, paid: 260 },
      { id: b!.playerId, prize: 0, bountiesWon: 0, paid: 210 },
    ]);
  });

  test('anyone sees the shares of a deal, only a director records one, and it must add up', async () => {
    const { id, tables } = await director.floor([4], { buyIn: 250, payouts: [50, 30, 20] });
    const { players } = tables[0]!;
    await director.call('bustPlayer', { id, playerId: players[3]! });
    for (const [at, chipCount] of [5000, 3000, 2000].entries())
      await director.call('changeEntrant', { id, playerId: players[at]! }, { chipCount });
    const sharesOf = (amounts: number[]) => amounts.map((amount, at) => ({ playerId: players[at], amount }));
    const watcher = await room.guest();
    expect(await watcher.api.previewDeal({ id, method: 'icm' })).toMatchObject({
      shares: sharesOf([384, 327, 289]),
    });
    expect(await director.call('previewDeal', { id, method: 'chips' })).toMatchObject({
      shares: sharesOf([400, 320, 280]),
    });

    for (const name of ['openDealTalks', 'proposeDeal', 'endDealTalks'] as const)
      expect(await send(room.platform.url, watcher.session.get()!.token, name, { id })).toMatchObject({
        status: 403,
      });
    expect(
      await director.attempt('proposeDeal', { id }, { shares: sharesOf([400, 300, 301]) }),
    ).toMatchObject({
      status: 409,
      body: { code: 'DEAL_DOES_NOT_ADD_UP', detail: expect.stringContaining('come to 1001 chips') },
    });
    expect(await director.call('proposeDeal', { id }, { shares: sharesOf([400, 300, 300]) })).toMatchObject({
      status: 'finished',
    });
    expect(await director.call('endDealTalks', { id })).toMatchObject({
      playersLeft: 3,
      unseatedPlayers: 0,
      deal: null,
    });
  });

  test('each page of the audit trail names the levels as they were then', async () => {
    const { id } = await director.call('createTournament', {}, { name: 'Edited', mode: 'live', levels });
    await director.call('startTournament', { id });
    await director.call('setClock', { id }, { levelIndex: 1 });
    await director.call('changeTournament', { id }, { levels: levels.slice(1) });
    const first = await director.call('auditTrail', { id, limit: 1 });
    const second = await director.call('auditTrail', { id, limit: 1, cursor: first.nextCursor! });
    expect([...first.items, ...second.items].map(({ text }) => text)).toEqual([
      'The levels were changed: level 1 (50/100 for 60 minutes) was removed.',
      'The clock was set to level 2, with 60:00 left.',
    ]);
  });
}
