import { randomUUID } from 'node:crypto';
import { play } from '@cardroom/bots';
import { until } from '../../support/index.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import { type Room, tableOf } from '../fixtures/room.js';
import { CALLER } from './programs.js';

export function socket(room: Room): void {
  test('a player who follows it twice is seated twice', async () => {
    const { info } = await (await fetch(`${room.platform.url}/api/v1/asyncapi.json`)).json();
    const source: string = info.description;
    const [player, rival] = await room.guests(2);
    const { id: tableId } = await rival!.api.openTable(tableOf({ nextHandMs: 1000 }));
    const table = rival!.table(tableId);
    play(table, CALLER);
    await table.join({ buyIn: 5000 });

    for (let runs = 0; runs < 2; runs++) {
      const raw = await RawSocket.open(room.platform.url, player);
      // The first line signs in, which the socket has done.
      const [, join, action, leave] = [...source.matchAll(/^> (.*)$/gm)].map(([, line]) => ({
        ...JSON.parse(line!.replace('NEW_UUID', randomUUID())),
        tableId,
      }));
      expect(await raw.settle(join)).toEqual({ type: 'ack', id: join.id });
      const { turn } = await until(() => raw.messages.find((each) => each.type === 'action_required'));
      expect(await raw.settle({ ...action, turn })).toEqual({ type: 'ack', id: action.id });
      expect(await raw.settle(leave)).toEqual({ type: 'ack', id: leave.id });
      await until(() => raw.messages.some(({ type }) => type === 'player_left'));
      raw.close();
    }
  });
}
