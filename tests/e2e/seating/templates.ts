import type { Room } from '../fixtures/room.js';
import type { Staff } from './staff.js';

const tablesOf = (...seats: number[]) =>
  seats.map((seatCount, at) => ({ name: `Table ${at + 1}`, seatCount }));

export function templates(room: Room, director: Staff): void {
  const hall = (...seats: number[]) =>
    director.call('createBlueprint', {}, { name: 'Hall', tableConfigs: tablesOf(...seats) });

  test('a tournament saved as a template opens another like it, once, with its tables', async () => {
    const levels = [100, 200, 0, 400].map((bigBlind) => ({
      seconds: 900,
      bigBlind,
      isBreak: bigBlind === 0,
    }));
    const first = await director.call(
      'createTournament',
      {},
      {
        ...{
          name: 'Friday',
          mode: 'live',
          gameType: 'OMAHA',
          buyIn: 50,
          fee: 5,
          startingStack: 8000,
          levels,
        },
        ...{ payouts: [70, 30], guarantee: 1000, lateRegistrationLevels: 2, reEntries: 1, maxPlayers: 40 },
        ...{ rebuy: { cost: 50, chips: 8000, throughLevel: 2 }, addOn: { cost: 20, chips: 5000 } },
        bounty: { amount: 10, progressive: true },
      },
    );
    const { id } = await director.call(
      'saveTemplate',
      { id: first.id },
      { blueprintId: (await hall(9, 8)).id },
    );
    const opened = await director.call('openTemplate', { id }, {}, 'open-once');
    expect(opened).toEqual({
      ...first,
      id: opened.id,
      version: 2,
      createdAt: opened.createdAt,
      tableCount: 2,
      breakableTableId: opened.breakableTableId,
    });
    expect(await director.call('openTemplate', { id }, {}, 'open-once')).toEqual(opened);
  });

  test("a template keeps a mix's limits and dealer's choice", async () => {
    const mix = { variants: ['BADUGI', 'RAZZ'], limits: ['POT_LIMIT', null], dealersChoice: true };
    const first = await director.call(
      'createTournament',
      {},
      { name: 'Lowball', mode: 'live', gameType: 'MIXED_GAME', ...mix },
    );
    const template = await director.call('saveTemplate', { id: first.id }, {});
    expect(template).toMatchObject(mix);
    expect(await director.call('openTemplate', { id: template.id }, {})).toMatchObject({
      ...mix,
      limits: ['POT_LIMIT', 'FIXED_LIMIT'],
    });
  });

  test('a blueprint is kept while a template uses it', async () => {
    const { id } = await hall(9);
    const template = await director.call(
      'createTemplate',
      {},
      { name: 'Hall', mode: 'live', blueprintId: id },
    );
    expect((await director.attempt('deleteBlueprint', { id })).body.code).toBe('BLUEPRINT_IN_USE');
    await director.call('deleteTemplate', { id: template.id });
    await director.call('deleteBlueprint', { id });
  });

  test('a set-up that the rules would refuse is not saved', async () => {
    const blueprintId = (await hall(10)).id;
    const refusals = {
      payouts: { payouts: [60, 30] },
      blueprintId: { blueprintId, gameType: 'STUD_7_CARD' },
      seasonId: { seasonId: 'none' },
      startsAt: { startsAt: 1 },
    };
    for (const [field, fields] of Object.entries(refusals))
      expect(
        (await director.attempt('createTemplate', {}, { name: 'Unsound', mode: 'live', ...fields })).body,
      ).toMatchObject({ field });
    const { items } = await director.call('templates');
    expect(items.filter(({ name }) => name === 'Unsound')).toEqual([]);
  });

  test("an edit that would undo another's is refused, and a repeat of one is not", async () => {
    const template = await director.call('createTemplate', {}, { name: 'Turbo', mode: 'online', buyIn: 10 });
    const { id } = template;
    const edited = await director.call('changeTemplate', { id }, { ...template, buyIn: 20 });
    expect(await director.call('changeTemplate', { id }, { ...template, buyIn: 20 })).toEqual(edited);
    expect((await director.attempt('changeTemplate', { id }, { ...template, fee: 1 })).body.code).toBe(
      'STALE_EDIT',
    );
    expect(await director.call('template', { id })).toEqual(edited);
    await director.call('deleteTemplate', { id });
    expect((await director.attempt('openTemplate', { id }, {})).body.code).toBe('TEMPLATE_NOT_FOUND');
  });

  test('a template opens no event of a disabled game', async () => {
    const { api } = await room.staff('admin');
    const { id } = await director.call(
      'createTemplate',
      {},
      { name: 'Stud', mode: 'online', gameType: 'STUD_HI_LO' },
    );
    await api.disableGame({ game: 'STUD_HI_LO', reason: 'Not tonight' });
    const { body } = await director
      .attempt('openTemplate', { id }, {})
      .finally(() => api.enableGame({ game: 'STUD_HI_LO' }));
    expect(body.code).toBe('GAME_DISABLED');
  });
}
