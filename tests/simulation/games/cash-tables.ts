import { type TableCommand, type TableEvent, TableStatus } from '@cardroom/contracts/table';
import { tableLog } from '@cardroom/contracts/table-service';
import { chipsAtTable, feedOf, tableDecider, type TableState } from '@cardroom/poker';
import { TableCalls } from '../../../services/table/src/dealing/table-calls.js';
import { tableKind } from '../../../services/table/src/dealing/table-kind.js';
import { countOf, type Net, tableNets, timeOuts } from '../../checks/logs.js';
import { sleep } from '../world/clock.js';
import type { Boot } from '../world/fleet.js';
import { LogRecord } from '../world/record.js';
import { keyring } from '../world/world.js';
import type { Room, SimulatedGame } from './game.js';

type Command = NonNullable<TableCommand['command']>;

const GAME_TYPES = ['TEXAS_HOLDEM', 'MIXED_GAME'];
const ADMIN = { playerId: 'admin', isAdmin: true };

export const ACTION_SECONDS = 30;

/** Raked cash tables, whose players come and go and never let their clock run out. */
export class CashTables implements SimulatedGame {
  readonly record: LogRecord<TableState, TableEvent>;
  private readonly feeds = new WeakMap<TableState, ReturnType<typeof feedOf>>();

  constructor(
    private readonly room: Room,
    private readonly count: number,
  ) {
    this.record = new LogRecord(room.world, tableLog, tableDecider);
  }

  readonly boot: Boot = async ({ runtime, bus, leases }) => {
    const host = await runtime.host(await runtime.openLog(tableLog, keyring), tableKind(bus), keyring);
    new TableCalls(host, leases, bus).onModuleInit();
  };

  async play(): Promise<void> {
    const tables = Array.from({ length: this.count }, (_, at) => this.run(`cash-${at}`, GAME_TYPES[at % 2]!));
    await Promise.all([...tables, this.openAndClose()]);
  }

  /** Acts whenever it is this player's turn at this table. */
  async takeTurn(id: string, playerId: string, mustFold = false): Promise<void> {
    const { chance } = this.room.world;
    const state = this.record.stateOf(id);
    if (!this.feeds.has(state)) this.feeds.set(state, feedOf(id, state));
    const { prompt } = this.feeds.get(state)!;
    if (prompt?.playerId !== playerId) return;
    const legal = chance.oneIn(2) ? prompt.legal[1]! : chance.pick(prompt.legal);
    const { action, min, max } = (mustFold && prompt.legal.find((each) => each.action === 'fold')) || legal;
    const amount = chance.oneIn(4) ? max : min;
    await this.send(id, { $case: 'act', value: { playerId, turn: prompt.turn, action, amount } });
  }

  nets(): Iterable<Net> {
    return tableNets(this.record.commits.filter(({ aggregateId }) => aggregateId.startsWith('cash-')));
  }

  findings(): string[] {
    return timeOuts(this.record.commits);
  }

  tally(): Record<string, number> {
    return { hands: countOf(this.record.commits, 'handSettled') };
  }

  private send(id: string, command: Command, mayChangeNothing = false) {
    return this.room.gateways.send(tableLog, id, { command }, { mayChangeNothing });
  }

  /** Tables that nobody sits at, so that whole subjects are trimmed away while a stale owner may still write to them. */
  private async openAndClose(): Promise<void> {
    for (let number = 1; !this.room.isClosing; number++) {
      await this.open(`brief-${number}`, 'TEXAS_HOLDEM');
      await sleep(this.room.world.chance.pick([100, 1000, 1000, 20_000]));
      await this.send(`brief-${number}`, { $case: 'close', value: ADMIN });
    }
  }

  private async open(id: string, gameType: string): Promise<void> {
    const settings = {
      ...{ smallBlind: 5, bigBlind: 10, minBuyIn: 20, maxBuyIn: 1000, maxPlayers: 4 },
      ...{ rakePercent: 5, rakeCap: 10, handsPerVariant: 1, nextHandMs: 300, actionSeconds: ACTION_SECONDS },
    };
    const table = { name: id, gameType, ...settings };
    await this.send(id, {
      $case: 'open',
      value: { ...table, hostId: 'host', settings: table, variants: [] },
    });
  }

  private async run(id: string, gameType: string): Promise<void> {
    await this.open(id, gameType);
    const isOver = () => {
      const state = this.record.stateOf(id);
      return state.status === TableStatus.CLOSED && chipsAtTable(state) === 0 && state.buyIns.length === 0;
    };
    const every = async (leastMs: number, mostMs: number, act: () => Promise<unknown>) => {
      while (!isOver()) {
        await sleep(this.room.world.chance.between(leastMs, mostMs));
        await act();
      }
    };
    await Promise.all([
      ...this.room.playerIds.flatMap((playerId) => [
        every(50, 600, () => this.takeTurn(id, playerId)),
        every(500, 5000, () => this.moveChips(id, playerId)),
      ]),
      every(
        1000,
        1000,
        async () => this.room.isClosing && this.send(id, { $case: 'close', value: ADMIN }, true),
      ),
    ]);
  }

  private async moveChips(id: string, playerId: string): Promise<unknown> {
    const { chance } = this.room.world;
    const seat = this.record.stateOf(id).seats.find((each) => each.playerId === playerId);
    const amount = chance.between(20, 400);
    if (!seat) {
      const player = { playerId, name: playerId, isBot: false };
      const joining = this.send(id, { $case: 'join', value: { ...player, buyIn: amount } });
      // Leaving while the wallet is still being asked makes its yes a refund.
      if (chance.oneIn(5)) await this.send(id, { $case: 'leave', value: { playerId } }, true);
      return joining;
    }
    if (seat.stack < 20) return this.send(id, { $case: 'rebuy', value: { playerId, amount } });
    if (seat.away) return this.send(id, { $case: 'sitIn', value: { playerId } }, true);
    return chance.oneIn(8) && this.send(id, { $case: 'leave', value: { playerId } }, true);
  }
}
