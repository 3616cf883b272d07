import { until } from '../../support/index.js';
import type { Guest, Room } from '../fixtures/room.js';
import type { Staff } from './staff.js';

export function seasons(room: Room, director: Staff): void {
  /** A live event whose entrants are entered in this order. */
  async function night(seasonId: string | null, ...entrants: { name: string; accountId?: string }[]) {
    const { id } = await director.call('createTournament', {}, { name: 'Night', mode: 'live', seasonId });
    const playerIds = [];
    for (const entrant of entrants) playerIds.push((await director.call('enterPlayer', { id }, entrant)).id);
    return { id, playerIds: playerIds as [string, string, string] };
  }

  const table = async (id: string) =>
    (await director.call('seasonStandings', { id })).items.map(
      ({ rank, name, points }) => `${rank} ${name} ${points}`,
    );

  /** Both are all in with the blinds, so it plays itself. */
  async function playedOnline(seasonId: string, players: Guest[]) {
    const levels = [{ seconds: 600, smallBlind: 1000, bigBlind: 1000 }];
    const terms = { name: 'Online', mode: 'online', startingStack: 1000, nextHandMs: 0, levels, seasonId };
    const { id } = await director.call('createTournament', {}, terms);
    for (const { api } of players) await api.registerForTournament({ id });
    await director.call('startTournament', { id });
    return until(async () => (await director.call('tournament', { id })).winner, { intervalMs: 100 });
  }

  test('live and online events make one league, which an undone bust, a rename and a rebuild keep right', async () => {
    const points = { formula: 'linear', perKnockout: 0.5, bestResults: 1 };
    const { id } = await director.call('createSeason', {}, { name: 'Winter', points });
    const players = await room.guests(2);
    const won = await playedOnline(id, players);
    const [winner, loser] = (players[0]!.id === won.id ? players : players.toReversed()) as [Guest, Guest];
    await winner.api.changeName({ name: 'Wendy' });
    await loser.api.changeName({ name: 'Lou' });
    expect(await table(id)).toEqual(['1 Wendy 2.5', '2 Lou 1']);

    const live = await night(id, { name: 'Louis', accountId: loser.id }, { name: '=1+1' }, { name: 'Cy' });
    const [louis, formula, cy] = live.playerIds;
    await director.call('bustPlayer', { id: live.id, playerId: cy }, {});
    await director.call('bustPlayer', { id: live.id, playerId: louis }, { by: [formula] });
    expect(await table(id)).toEqual(['1 =1+1 3.5', '2 Wendy 2.5', '3 Lou 2', '4 Cy 1']);
    await director.call('undoBust', { id: live.id, playerId: louis });
    expect(await table(id)).toEqual(['1 Wendy 2.5', '2 Cy 1', '2 Lou 1']);
    await director.call('bustPlayer', { id: live.id, playerId: formula }, {});
    const final = ['1 Lou 3.5', '2 Wendy 2.5', '3 =1+1 2', '4 Cy 1'];
    expect(await table(id)).toEqual(final);

    expect((await winner.api.seasonResults({ id, playerId: loser.id })).items).toMatchObject([
      { mode: 'live', place: 1, players: 3, points: 3.5, isDropped: false, isFinal: true },
      { mode: 'online', place: 2, players: 2, points: 1, isDropped: true },
    ]);
    const { nextCursor } = await winner.api.seasonStandings({ id, limit: 3 });
    expect(await winner.api.seasonStandings({ id, cursor: nextCursor! })).toMatchObject({
      items: [{ name: 'Cy' }],
      nextCursor: null,
    });
    expect((await winner.api.exportSeason({ id })).split('\r\n')).toEqual([
      'rank,name,points,results,wins,best_place,knockouts,account_id',
      expect.stringMatching(`^1,Lou,3.5,2,1,1,1,"?'?${loser.id}`),
      expect.stringMatching(/^2,Wendy,2.5,1,1,1,1,/),
      `3,"'=1+1",2,1,0,2,0,`,
      '4,Cy,1,1,0,3,0,',
      '',
    ]);

    await (await room.staff('admin')).api.rebuild();
    expect(await until(() => table(id))).toEqual(final);
  });

  test('an event joins a season after its end, and keeps the season from being deleted until it leaves', async () => {
    const season = await director.call('createSeason', {}, { name: 'Late' });
    const { id } = season;
    const live = await night(null, { name: 'Al' }, { name: 'Bo' });
    await director.call('bustPlayer', { id: live.id, playerId: live.playerIds[1] }, {});
    const unknown = { code: 'SEASON_NOT_FOUND', field: 'seasonId' };
    expect(
      (await director.attempt('changeTournament', { id: live.id }, { seasonId: 'none' })).body,
    ).toMatchObject(unknown);
    expect(
      (await director.attempt('createTournament', {}, { name: 'No', mode: 'live', seasonId: 'none' })).body,
    ).toMatchObject(unknown);

    await director.call('changeTournament', { id: live.id }, { seasonId: id });
    expect(await table(id)).toEqual(['1 Al 2', '2 Bo 1']);
    expect((await director.call('seasonEvents', { id })).items).toMatchObject([{ id: live.id }]);
    await director.call('changeSeason', { id }, { ...season, points: { formula: 'percent' } });
    expect(await table(id)).toEqual(['1 Al 100', '2 Bo 50']);
    expect((await director.attempt('changeSeason', { id }, { ...season, name: 'Later' })).body.code).toBe(
      'STALE_EDIT',
    );

    expect((await director.attempt('deleteSeason', { id })).body.code).toBe('SEASON_IN_USE');
    await director.call('changeTournament', { id: live.id }, { seasonId: null });
    expect(await table(id)).toEqual([]);
    await director.call('deleteSeason', { id });
  });

  test.each([
    ['2020-01-01', false],
    ['2100-01-01', true],
  ])(
    'a season that lasts until %s is passed on by a template and to a sequel: %s',
    async (lastDate, isPassedOn) => {
      const { id: seasonId } = await director.call('createSeason', {}, { name: 'Passed on', lastDate });
      const expected = isPassedOn ? seasonId : null;
      const template = await director.call('createTemplate', {}, { name: 'Heir', mode: 'live', seasonId });
      expect((await director.call('openTemplate', { id: template.id }, {})).seasonId).toBe(expected);

      const name = `Series until ${lastDate}`;
      const terms = { name, mode: 'online', format: 'sit_and_go', maxPlayers: 2, repeats: true, seasonId };
      const { id } = await director.call('createTournament', {}, terms);
      for (const { api } of await room.guests(2)) await api.registerForTournament({ id });
      const sequel = await until(async () =>
        (await director.call('tournaments', { status: 'registering' })).items.find(
          (each) => each.name === name && each.id !== id,
        ),
      );
      expect(sequel.seasonId).toBe(expected);
      await director.call('cancelTournament', { id });
    },
  );

  test('a member who is linked to a live entrant has that entry, and hears of its seat, until they are unlinked', async () => {
    const member = await room.guest();
    await member.api.changeName({ name: 'Marguerite' });
    expect((await director.call('findMembers', { search: 'GUERI' })).items).toEqual([
      { id: member.id, name: 'Marguerite', isGuest: true },
    ]);
    const {
      id,
      playerIds: [playerId],
    } = await night(null, { name: 'Rita' });
    expect(
      (await director.attempt('changeEntrant', { id, playerId }, { accountId: 'nobody' })).body,
    ).toMatchObject({
      code: 'ACCOUNT_NOT_FOUND',
      field: 'accountId',
    });

    await member.seats.ready();
    await director.call('changeEntrant', { id, playerId }, { accountId: member.id });
    const table = await director.call('addTournamentTable', { id }, { name: 'Oak', seatCount: 9 });
    await director.call('seatPlayer', { id, playerId }, { tableId: table.id, seatPosition: 4 });
    // With a tableId, a client would try to watch a table that is in a real room.
    const seated = { id: playerId, tournamentId: id, mode: 'live', tableId: null, tableName: 'Oak', seat: 4 };
    expect((await member.hears('entry_update', ({ entry }) => entry.seat)).entry).toMatchObject(seated);
    expect((await member.api.myTournaments()).items).toMatchObject([seated]);
    expect(JSON.parse(await member.api.exportMe()).tournaments).toMatchObject([seated]);
    expect((await member.api.myObstacles()).obstacles.filter(({ kind }) => kind === 'entry')).toEqual([]);

    await director.call('changeEntrant', { id, playerId }, { accountId: null });
    await member.hears('entry_update', ({ entry }) => entry.status === 'withdrawn');
    expect((await member.api.myTournaments()).items).toEqual([]);
  });
}
