import { TableStatus } from '@cardroom/contracts/table';
import { seatingLog, type TournamentEvent } from '@cardroom/contracts/seating';
import { type Command, type Stretch, tournamentDecider, type TournamentState } from '@cardroom/tournament';
import type { SeasonStore } from '../../../services/seating/src/seasons/season-store.js';
import { TournamentReader } from '../../../services/seating/src/tournaments/tournament-reader.js';
import { TableReportCalls } from '../../../services/seating/src/tournaments/table-report-calls.js';
import { TableCounts } from '../../../services/seating/src/tournaments/table-counts.js';
import { hostTournaments } from '../../../services/seating/src/tournaments/tournament-kind.js';
import { UptimeMonitor } from '../../../services/seating/src/uptime/uptime-monitor.js';
import type { UptimeStore } from '../../../services/seating/src/uptime/uptime-store.js';
import { tournamentAudit } from '../../../services/wallet/src/audit/tournament.js';
import type { Net } from '../../checks/logs.js';
import { tournamentMoneyIn, tournamentNets } from '../../checks/tournament-money.js';
import { sleep } from '../world/clock.js';
import type { Boot } from '../world/fleet.js';
import { LogRecord } from '../world/record.js';
import { ACTION_SECONDS, type CashTables } from './cash-tables.js';
import { ClubNight } from './club-night.js';
import type { Room, SimulatedGame } from './game.js';
import { moneyStepsIn } from './money-steps.js';

const FIELD = 5;

/** Sit-and-gos and club nights side by side, each on two tables, so that players are moved and a table is broken. */
export class Tournaments implements SimulatedGame {
  readonly record: LogRecord<TournamentState, TournamentEvent>;
  /** What Postgres would hold of the room's uptime, by each stretch's start. */
  private readonly stretches = new Map<number, Stretch>();

  constructor(
    private readonly room: Room,
    private readonly tables: CashTables,
  ) {
    this.record = new LogRecord(room.world, seatingLog, tournamentDecider);
  }

  readonly boot: Boot = async ({ runtime, bus, leases, logger, link }) => {
    const log = await runtime.openLog(seatingLog);
    const save = async (stretch: Stretch) => {
      if (!link.isCut) this.stretches.set(stretch.fromMs, stretch);
    };
    const load = async () => [...this.stretches.values()].sort((a, b) => a.fromMs - b.fromMs);
    const monitor = new UptimeMonitor({ load, save } as unknown as UptimeStore, bus, leases, logger);
    // Only a sit-and-go that repeats asks about its season, and none here does.
    const host = await hostTournaments(runtime, log, bus, {} as SeasonStore, monitor);
    new TableReportCalls(new TournamentReader(host, log), new TableCounts(bus), bus).onModuleInit();
  };

  async play(): Promise<void> {
    const oneAfterAnother = async (first: number, run: (number: number) => Promise<void>) => {
      for (let number = first; !this.room.isClosing; number++) await run(number);
    };
    await Promise.all([
      oneAfterAnother(1, (number) => this.runSitAndGo(`cup${number}`)),
      // Its number picks how it ends, so short runs with successive seeds cover every ending.
      oneAfterAnother(this.room.world.seed, (number) => this.runClubNight(number)),
    ]);
  }

  nets(): Iterable<Net> {
    return tournamentNets(this.record.commits);
  }

  findings(): string[] {
    const { commits } = this.record;
    return [...tournamentMoneyIn(commits).flatMap(({ findings }) => findings), ...this.auditFindings()];
  }

  tally(): Record<string, number> {
    return moneyStepsIn(this.record.commits);
  }

  /** Reconciliation must find nothing in what the rules really log, and must be able to forget each tournament. */
  private auditFindings(): string[] {
    const states = new Map<string, typeof tournamentAudit.initial>();
    const found = this.record.commits.flatMap((commit) => {
      const before = states.get(commit.aggregateId) ?? tournamentAudit.initial;
      const { state, differences } = tournamentAudit.read(before, commit);
      if (tournamentAudit.isOver(state)) states.delete(commit.aggregateId);
      else states.set(commit.aggregateId, state);
      return differences.map(({ message }) => message);
    });
    return [...found, ...[...states.keys()].map((id) => `The audit of ${id} never ends.`)];
  }

  private send(id: string, command: Command) {
    return this.room.gateways.send(seatingLog, id, { by: { id: 'director', name: 'Director' }, command });
  }

  private async runClubNight(number: number): Promise<void> {
    const night = new ClubNight(this.room, number, (id) => this.record.stateOf(id)!);
    await night.open();
    await Promise.all([night.attend(), this.playOut(night.id, () => night.isTimid)]);
  }

  private async runSitAndGo(id: string): Promise<void> {
    const format = { mode: 'online', format: 'sit_and_go', maxPlayers: FIELD, seatCount: 3, variants: [] };
    const terms = { buyIn: 40, fee: 5, startingStack: 500, levelSeconds: 10, actionSeconds: ACTION_SECONDS };
    const change = { name: id, levels: [], payouts: [] };
    await this.send(id, { $case: 'create', value: { id, change, ...format, ...terms, nextHandMs: 300 } });

    // There are more players than seats, so a yes from the wallet may come after the last seat has gone.
    const register = (playerId: string) =>
      this.send(id, { $case: 'register', value: { playerId, name: playerId, isBot: false } });
    await Promise.all(this.room.playerIds.map(register));
    if (this.record.stateOf(id)?.status === 'registering')
      await this.send(id, { $case: 'cancel', value: {} });
    await this.playOut(id);
  }

  private async playOut(id: string, mustFold = () => false): Promise<void> {
    const { playerIds, world } = this.room;
    const statusOf = () => this.record.stateOf(id)?.status;
    const ownTables = () =>
      [...this.tables.record.states].filter(([tableId]) => tableId.startsWith(`${id}-`));
    // The tables of a cancelled tournament deal on until they hear of it.
    const isOn = () =>
      statusOf() === 'running' || ownTables().some(([, { status }]) => status !== TableStatus.CLOSED);
    const playOn = async (playerId: string) => {
      while (isOn()) {
        await sleep(world.chance.between(50, 600));
        for (const [tableId] of ownTables()) await this.tables.takeTurn(tableId, playerId, mustFold());
      }
    };
    await Promise.all([sleep(1000), ...playerIds.map(playOn)]);
  }
}
