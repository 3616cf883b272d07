import { until } from '../../support/index.js';
import { type Club, PASSWORD } from './club.js';

export function names(club: Club): void {
  const signUp = async (name: string, url?: string) => {
    const { status, body } = await club.ask('POST /auth/guest', { body: { name }, url });
    return status === 201 ? 'ok' : `${status} ${body.code} ${body.field}`;
  };

  test("a name that passes for staff, the room or another member's is refused", async () => {
    await club.member('Coco Bill');
    const admin = await club.staff('admin');
    const { name } = await admin.api.roomSettings();
    await admin.api.changeRoom({ name: 'Elm Hall' });
    try {
      const tried = [
        '\u0410dmin',
        'elm hall',
        'Сосо Bill',
        'Coco BiII',
        'Coco\u200B Bill',
        'P\u0430ul',
        'Coco Billy',
      ];
      expect(await Promise.all(tried.map((each) => signUp(each)))).toEqual([
        ...Array(2).fill('409 NAME_RESERVED name'),
        ...Array(3).fill('409 NAME_TAKEN name'),
        '409 NAME_MISLEADING name',
        'ok',
      ]);
    } finally {
      await admin.api.changeRoom({ name });
    }
  });

  test('of look-alikes that sign up at once on two gateways, one gets in', async () => {
    const alike = ['Willow', 'WiIIow', 'Wi11ow', 'Will0w', 'WiIlow', 'Wi1lOw'];
    const answers = await Promise.all(alike.map((name, at) => signUp(name, club.urls[at % 2])));
    expect(answers.filter((answer) => answer === 'ok')).toHaveLength(1);
  });

  test('a new name is in force at once in old tokens, on both gateways, and a seat keeps the old one', async () => {
    const game = await club.game([100]);
    const { host } = game;
    const { token, player } = host.session.get()!;
    expect(await host.api.changeName({ name: 'Marigold' })).toMatchObject({ player: { name: 'Marigold' } });
    for (const url of club.urls)
      expect((await club.ask('GET /me', { token, url })).body.player.name).toBe('Marigold');
    await until(() => host.session.get()!.player.name === 'Marigold');
    expect((await game.served()).seats[0]!.player.name).toBe(player.name);
    await game.tables[0]!.leave();
    await game.tables[0]!.join({ buyIn: 100 });
    expect((await game.served()).seats[0]!.player.name).toBe('Marigold');
  });

  test('a name that was given up is kept for its owner, and staff see it', async () => {
    const [member, floor] = await Promise.all([club.member('Tansy'), club.staff('floor')]);
    await member.api.changeName({ name: 'Yarrow' });
    expect([await signUp('tansy'), await signUp('T\u0430nsy')]).toEqual(Array(2).fill('409 NAME_TAKEN name'));
    await expect(club.stranger().login('Tansy', PASSWORD)).rejects.toMatchObject({
      code: 'WRONG_CREDENTIALS',
    });
    await club.stranger().login('Yarrow', PASSWORD);
    await member.api.changeName({ name: 'Tansy' });
    await member.api.changeName({ name: 'TANSY' });
    const { items } = await floor.api.formerNames({ id: member.id });
    expect(items.map(({ name }) => name)).toEqual(['Tansy', 'Yarrow', 'Tansy']);
    expect((await floor.api.findAccounts({ search: 'yarrow' })).items).toMatchObject([
      { player: { id: member.id } },
    ]);
  });

  test('a change of name follows the rule, and stops at ten a day', async () => {
    const [member] = await Promise.all([club.member(), club.member('Sorrel')]);
    const rename = async (name: string) =>
      (await club.ask('PATCH /me', { body: { name }, token: member.session.get()!.token })).body.code ?? 'ok';
    expect([await rename('Support'), await rename('Sorre1')]).toEqual(['NAME_RESERVED', 'NAME_TAKEN']);
    const answers = [];
    for (let count = 1; count <= 11; count++) answers.push(await rename(`Restless ${count}`));
    expect(answers).toEqual([...Array(10).fill('ok'), 'RATE_LIMITED']);
  });

  test('a name that an admin took away comes back only by an admin', async () => {
    const [member, { api: admin }] = await Promise.all([club.member('Rude Word'), club.staff('admin')]);
    await admin.renameAccount({ id: member.id, name: 'Polite' });
    await expect(member.api.changeName({ name: 'RUDE W0RD' })).rejects.toMatchObject({
      code: 'NAME_RESERVED',
    });
    await admin.renameAccount({ id: member.id, name: 'Rude Word' });
    expect((await member.api.changeName({ name: 'rude word' })).player.name).toBe('rude word');
  });
}
