import type { UpkeepFinding } from '@cardroom/contracts/api';
import { sharedGauge } from '@cardroom/event-log';
import { oneAtATime } from '@cardroom/service-kit';
import { scheduledJobs, type UpkeepJob, type UpkeepRecord } from '@cardroom/service-kit/upkeep';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { ageMsOf, type Expectation, isLate, upkeepFinding } from './findings.js';

/** What the archive and backup commands have recorded of their runs, and an admin's request for one. */
@Injectable()
export class UpkeepRecords implements OnModuleInit {
  private readonly all = oneAtATime(() => this.db.selectFrom('upkeep_records').selectAll().execute());

  constructor(
    private readonly db: Kysely<GatewayTables>,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  onModuleInit(): void {
    // Prometheus keeps the label "job" for itself.
    const gaugeEach = (name: string, description: string, read: (record: UpkeepRecord) => number): void =>
      sharedGauge(name, description, async () =>
        (await this.all()).map((record) => [read(record), { work: record.job }]),
      );
    gaugeEach(
      'upkeep.age_seconds',
      'The time since the last good archive run or backup, or since the room began',
      (record) => ageMsOf(record) / 1000,
    );
    gaugeEach('upkeep.late', '1 while scheduled work has gone too long without a good run', (record) =>
      Number(isLate(record, this.expectationOf(record.job))),
    );
    gaugeEach(
      'upkeep.failures',
      'Runs of scheduled work that have failed since the last good one',
      (record) => (this.expectationOf(record.job).isScheduled ? record.failures_in_row : 0),
    );
  }

  async findingOn(job: UpkeepJob): Promise<UpkeepFinding> {
    const record = await this.db
      .selectFrom('upkeep_records')
      .selectAll()
      .where('job', '=', job)
      .executeTakeFirstOrThrow();
    return upkeepFinding(record, this.expectationOf(job));
  }

  /** The scheduler reads the request when it next looks for work. */
  async requestBackup(): Promise<void> {
    if (!this.expectationOf('backup').isScheduled)
      throw new Refusal('BACKUPS_OFF', 'Name "backup" in CARDROOM_UPKEEP_JOBS, or run "cardroom backup".');
    await this.db
      .updateTable('upkeep_jobs')
      .set({ requested_at: sql`now()` })
      .where('job', '=', 'backup')
      .execute();
  }

  private expectationOf(job: UpkeepJob): Expectation {
    const { upkeepJobs, mode, upkeepLateHours } = this.config;
    return { isScheduled: scheduledJobs(upkeepJobs, mode).includes(job), lateHours: upkeepLateHours };
  }
}
