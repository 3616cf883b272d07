import { randomInt, randomUUID } from 'node:crypto';
import type { Empty, Outcome } from '@cardroom/contracts';
import { type Button, seatingLog } from '@cardroom/contracts/seating';
import type { TableReport } from '@cardroom/contracts/table';
import { tableReportCall } from '@cardroom/contracts/table-service';
import { Bus } from '@cardroom/service-kit';
import { buttonOf, type Command, tablesInUse, tablesMovedBy, type Tournament } from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { TournamentReader } from './tournament-reader.js';
import { reportCommandId } from './steps.js';
import { TableCounts } from './table-counts.js';

const DONE = { ok: true, value: {} } as const;

/** Tells tournaments what has happened at their online tables. */
@Injectable()
export class TableReportCalls implements OnModuleInit {
  constructor(
    private readonly reader: TournamentReader,
    private readonly counts: TableCounts,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    this.bus.serve(tableReportCall, (report) => this.hear(report));
  }

  private async hear(report: TableReport): Promise<Outcome<Empty>> {
    const reading = await this.reader.read(report.tournamentId);
    if (!reading.ok) return reading;
    const { tournament, version } = reading.value;
    const commandId = reportCommandId(report.tableId, report.number);
    const moment = { commandId, version: version + 1, nowMs: Date.now(), random: randomInt };
    const tables = tablesMovedBy(tournament, report, moment);
    const value = { report, buttons: await this.buttonsAt(tournament, tables) };
    const answer = await this.tell(tournament, commandId, { $case: 'hearTable', value });
    // ID_REUSED means that this report was logged before, with the buttons where they stood then.
    return !answer.ok && answer.refusal.code === 'ID_REUSED' ? DONE : answer;
  }

  /** Tells an online tournament where its tables' buttons are now. */
  async noteButtons(tournament: Tournament): Promise<Outcome<Empty>> {
    const buttons = await this.buttonsAt(
      tournament,
      tablesInUse(tournament).map(({ number }) => number),
    );
    if (buttons.length === 0) return DONE;
    return this.tell(tournament, `buttons/${randomUUID()}`, { $case: 'noteButtons', value: { buttons } });
  }

  private async buttonsAt(tournament: Tournament, tables: readonly number[]): Promise<Button[]> {
    return [...(await this.counts.of(tournament, tables))].map(([table, count]) => buttonOf(table, count));
  }

  private tell({ id }: Tournament, commandId: string, command: Command): Promise<Outcome<Empty>> {
    return this.bus.command(seatingLog, id, { commandId, command: { command } });
  }
}
