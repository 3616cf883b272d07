import { casinoDecider, type CasinoState, everyStake } from '@cardroom/casino';
import type { HedgeEmMove, RouletteMove } from '@cardroom/contracts/api';
import { type CasinoCommand, type CasinoEvent, casinoLog } from '@cardroom/contracts/casino';
import { casinoFileOf } from '../../../services/casino/src/config/casino-file.js';
import { GAMES } from '../../../services/casino/src/games/games.js';
import * as tasks from '../../../services/casino/src/games/worker.js';
import type { Workers } from '../../../services/casino/src/games/workers.js';
import { casinoKind, RULES } from '../../../services/casino/src/hosting/casino-kind.js';
import { casinoNets, countOf, type Net, wronglyResolved } from '../../checks/logs.js';
import { wronglyRounded } from '../../checks/hedgeem-returns.js';
import { sleep } from '../world/clock.js';
import type { Boot } from '../world/fleet.js';
import { LogRecord } from '../world/record.js';
import { keyring } from '../world/world.js';
import type { Room, SimulatedGame } from './game.js';

type Command = NonNullable<CasinoCommand['command']>;

const WHEEL = 'wheel';
const TARGETS = ['red', 'odd', 'straight 17', 'split 1 2', 'dozen 2'];
const SHOWDOWN = 4;

const plan = casinoFileOf(GAMES, '');
if (!plan.ok) throw new Error(plan.refusal.message);
const { house } = plan.value;

/** On this thread, so that an answer comes at a time that the seed decides. */
const workers = {
  run: async (name: keyof typeof tasks, input: never) => sleep(100).then(() => tasks[name](input)),
} as Workers;

function moveOf(game: string, playerId: string, move: object): Command {
  return { $case: 'move', value: { game, playerId, json: JSON.stringify(move) } };
}

/** A roulette table, and one game of HedgeEm after another. */
export class Casino implements SimulatedGame {
  readonly record: LogRecord<CasinoState, CasinoEvent>;

  constructor(private readonly room: Room) {
    this.record = new LogRecord(room.world, casinoLog, casinoDecider(RULES, house));
  }

  readonly boot: Boot = async ({ runtime, bus }) => {
    const log = await runtime.openLog(casinoLog, keyring);
    const host = await runtime.host(log, casinoKind(house, bus, workers), keyring);
    return async () => {
      if (![...host.residents()].some(([id]) => id === WHEEL)) return;
      const commandId = `absence/${this.room.world.chance.between(0, 2 ** 30)}`;
      await host.execute(WHEEL, { commandId, command: { command: { $case: 'shutDown', value: {} } } });
    };
  };

  async play(): Promise<void> {
    await Promise.all([this.playRoulette(), this.playHedgeEm()]);
    const owes = ({ table }: CasinoState) => table && everyStake(table.stakes).length > 0;
    while ([...this.record.states.values()].some(owes)) await sleep(500);
  }

  nets(): Iterable<Net> {
    return casinoNets(this.record.commits);
  }

  findings(): string[] {
    return [...wronglyResolved(this.record.commits), ...wronglyRounded(this.record.commits)];
  }

  tally(): Record<string, number> {
    const { commits } = this.record;
    return {
      'stakes settled': countOf(commits, 'stakeSettled'),
      'stakes refunded': countOf(commits, 'stakeRefunded'),
    };
  }

  private send(id: string, command: Command, mayChangeNothing = false) {
    return this.room.gateways.send(casinoLog, id, { command }, { mayChangeNothing });
  }

  private async playRoulette(): Promise<void> {
    const { room } = this;
    const { chance } = room.world;
    const settings = JSON.stringify({ bettingMs: 4000, spinMs: 1000, resultMs: 1000 });
    await this.send(WHEEL, { $case: 'open', value: { game: 'roulette', ownerId: '@admin', settings } });
    const bettor = async (playerId: string) => {
      const make = (move: RouletteMove) =>
        this.send(WHEEL, moveOf('roulette', playerId, move), move.type !== 'bet');
      while (!room.isClosing) {
        await sleep(chance.between(300, 4000));
        const wagers = [1, 2].map(() => ({ target: chance.pick(TARGETS), amount: chance.between(1, 30) }));
        await make({ type: 'join' });
        const betting = make({ type: 'bet', wagers });
        // Taking it back while the wallet is still being asked must void the hold.
        if (chance.oneIn(4)) await make({ type: chance.pick(['undo', 'clear', 'leave'] as const) });
        await betting;
      }
    };
    await Promise.all(room.playerIds.slice(0, 3).map(bettor));
    await this.send(WHEEL, { $case: 'close', value: { game: 'roulette', by: 'admin' } });
  }

  private async playHedgeEm(): Promise<void> {
    const { room } = this;
    const { chance } = room.world;
    for (let number = 1; !room.isClosing; number++) {
      const [id, playerId] = [`game-${number}`, chance.pick(room.playerIds)];
      const make = (move: HedgeEmMove) =>
        this.send(id, moveOf('hedgeem', playerId, move), move.type === 'advance');
      await this.send(id, { $case: 'open', value: { game: 'hedgeem', ownerId: playerId, settings: '{}' } });
      for (let from = 0; from < SHOWDOWN; from++) {
        await sleep(chance.between(2000, 12_000));
        // Several bets on one hand at one price are rounded together.
        for (const hand of [0, 1])
          for (let taps = chance.between(0, 4); taps > 0; taps--)
            await make({ type: 'bet', hand, amount: chance.between(1, 15) });
        await make({ type: 'advance', from });
      }
    }
  }
}
