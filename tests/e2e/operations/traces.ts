import { eventually } from '../fixtures/eventually.js';
import type { Room } from '../fixtures/room.js';
import type { Collector } from './collector.js';

export function traces(room: Room, collector: Collector): void {
  test("traces carry OTEL_RESOURCE_ATTRIBUTES, and nothing of the process's command line or user", async () => {
    await room.guest();
    await eventually(() =>
      expect(collector.bodies.join()).toContain(
        '{"key":"deployment.environment.name","value":{"stringValue":"club one"}}',
      ),
    );
    expect(collector.bodies.join()).not.toContain('"key":"process.');
  });

  test('one trace follows an action to the fan-out, and one a buy-in to the ledger, with no card or token', async () => {
    const [game, admin] = await Promise.all([room.game([500, 500]), room.staff('admin')]);
    await game.deal();
    await game.act('call');
    const { items } = await admin.api.inspectLog({ log: 'table', id: game.id });
    const tracePaths = (type: string) =>
      collector.pathsIn(items.find(({ events }) => events.some((event) => event.type === type))!.traceId!);

    const action = 'gateway: socket action > table: command.table';
    const buyIn = 'gateway: socket join_table > table: command.table';
    await eventually(() => {
      expect(tracePaths('playerActed')).toEqual(
        expect.arrayContaining([
          `${action} > table: append table`,
          `${action} > table: project table-snapshots`,
          `${action} > table: project hand-histories`,
          `${action} > gateway: fan-out table`,
        ]),
      );
      expect(tracePaths('buyInRequested')).toEqual(
        expect.arrayContaining([
          `${buyIn} > table: append table`,
          `${buyIn} > wallet: call.wallet.buy-in > wallet: commit ledger`,
        ]),
      );
      expect(tracePaths('tableOpened')).toContain('gateway: POST /api/v1/tables > table: command.table');
    });

    const secrets = game.players.flatMap((player) => [
      player.session.get()!.token,
      player.id,
      ...player.heard('hole_cards').flatMap(({ cards }) => cards.map((card) => `"${card}"`)),
    ]);
    expect(secrets).toHaveLength(8);
    expect(secrets.filter((secret) => collector.bodies.join().includes(secret))).toEqual([]);
    expect(
      [...collector.spans.values()].flatMap(({ attributes, events }) => [...attributes, ...events]),
    ).toEqual([]);
  });

  test("a line of a service's log carries the id of its trace", async () => {
    await (await room.staff('admin')).api.gameSwitches();
    await eventually(() => {
      const line = room.platform
        .output()
        .split('\n')
        .find((each) => each.includes('"gameSwitches"'))!;
      const { traceId } = JSON.parse(line.slice(line.indexOf('{')));
      expect(collector.pathsIn(traceId)).toEqual(['gateway: GET /api/v1/admin/games']);
    });
  });
}
