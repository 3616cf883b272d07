import { ok } from '@cardroom/contracts';
import type { NewTable, ServerMessage } from '@cardroom/contracts/api';
import { openingOf, TABLE_LOG, type TableCommand } from '@cardroom/contracts/table';
import { tableLog } from '@cardroom/contracts/table-service';
import { Packet, topicSubjectOf } from '@cardroom/contracts/topics';
import { erasedAmong, walletCalls } from '@cardroom/contracts/wallet';
import { Keyring } from '@cardroom/event-log';
import { type Erased, startService, unpack } from '@cardroom/service-kit';
import { newKey } from '../../../../libs/event-log/src/testing/nats.js';
import { startServers, until } from '../../../../tests/support/index.js';
import {
  connectCaller,
  newId,
  sendHeartbeats,
  silent,
  valueOf,
} from '../../../../tests/support/service-caller.js';
import { TableConfig } from '../config.js';
import { TableModule } from '../table-module.js';

export type TableService = Awaited<ReturnType<typeof startTableService>>;
export type OpenTable = Awaited<ReturnType<TableService['open']>>;

type Sent = { to: string | undefined; isSealed: boolean; message: ServerMessage };

/** The table service on real servers. The test answers for the gateway, and for a wallet that pays every buy-in. */
export async function startTableService() {
  const servers = await startServers();
  const { natsUrl, postgresUrl, redisUrl } = servers;
  const caller = await connectCaller(natsUrl);
  const { bus } = caller;
  const keys = { dealerKeys: newKey(), holeKeys: newKey() };
  const config = TableConfig.parse({ port: 0, natsUrl, postgresUrl, redisUrl, ...keys });
  const erased = new Map<string, Erased>();
  bus.serve(walletCalls.buyIn, () => ok({}));
  bus.serve(erasedAmong, () => ok({ accounts: [...erased], tables: [] }));
  const stopHeartbeats = sendHeartbeats(bus);
  const start = () =>
    startService({ name: 'table', config: TableConfig, module: TableModule }, config, silent);
  let app = await start();

  /** A paused table with so many players of 500 chips each. Its first player is its host. */
  async function open(playerCount: number, settings: Partial<NewTable> = {}) {
    const id = newId();
    const players = Array.from({ length: playerCount }, newId);
    const host = { playerId: players[0] ?? newId(), isAdmin: true };
    const topic = { kind: TABLE_LOG, id };
    const sent: Sent[] = [];
    bus.listen(topicSubjectOf(topic), ({ data }) => {
      const packet = Packet.decode(data);
      for (const { to, json } of unpack(topic, packet, new Keyring({ hole: keys.holeKeys })).frames)
        sent.push({ to, isSealed: packet.body?.$case === 'sealed', message: JSON.parse(json.toString()) });
    });
    const told = <Type extends ServerMessage['type']>(type: Type) =>
      sent.filter((each): each is Sent & { message: { type: Type } } => each.message.type === type);
    const send = async (command: TableCommand['command']) =>
      valueOf(await bus.command(tableLog, id, { commandId: newId(), command: { command } }));

    const terms = { name: 'Test', gameType: 'TEXAS_HOLDEM', smallBlind: 5, bigBlind: 10 } as const;
    const timers = { actionSeconds: 300, nextHandMs: 0 };
    await send({ $case: 'open', value: openingOf({ ...terms, ...timers, ...settings }, host.playerId) });
    await send({ $case: 'pause', value: host });
    for (const playerId of players)
      await send({ $case: 'join', value: { playerId, name: playerId, isBot: false, buyIn: 500 } });

    return {
      id,
      players,
      host,
      sent,
      told,
      send,
      /** Deals one hand, and gives each player's hole cards. */
      async deal() {
        const dealt = told('hole_cards').length;
        await send({ $case: 'resume', value: host });
        await until(() => told('hole_cards').length >= dealt + playerCount);
        await send({ $case: 'pause', value: host });
        return players.map((player) => told('hole_cards').findLast(({ to }) => to === player)!.message.cards);
      },
      /** Gives the player who acted. */
      async act(action: string) {
        const { to, message } = told('action_required').at(-1)!;
        await send({ $case: 'act', value: { playerId: to!, turn: message.turn, action } });
        return to!;
      },
    };
  }

  return {
    ...caller,
    erased,
    open,
    get app() {
      return app;
    },
    async restart() {
      await app.close();
      app = await start();
    },
    async close() {
      await app.close();
      stopHeartbeats();
      await bus.nats.close();
      await servers.stop();
    },
  };
}
