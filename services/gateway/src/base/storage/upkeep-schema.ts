import type { UpkeepJob, UpkeepRecord } from '@cardroom/service-kit/upkeep';
import { type Kysely, type Migration, sql } from 'kysely';

export interface UpkeepTables {
  upkeep_jobs: { job: UpkeepJob; requested_at: Date | null };
  upkeep_records: UpkeepRecord;
}

/** The operator's commands write `upkeep_runs`. The scheduler and the overview read `upkeep_records`. */
export const upkeepMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table upkeep_jobs (
        job text primary key,
        since timestamptz not null default now(),
        requested_at timestamptz
      );
      insert into upkeep_jobs (job) values ('archive'), ('backup');

      create table upkeep_runs (
        id uuid primary key,
        job text not null references upkeep_jobs,
        started_at timestamptz not null,
        -- A run renews this as it works, so one that was killed is soon known not to be running.
        alive_until timestamptz not null,
        ended_at timestamptz,
        outcome text check (outcome in ('succeeded', 'failed')),
        words text
      );

      create view upkeep_records as
      select jobs.job, jobs.since, now() as now,
        success.started_at as success_started_at, success.ended_at as succeeded_at, success.words as summary,
        failure.started_at as failure_started_at, failure.ended_at as failed_at, failure.words as failure,
        (select count(*)::integer from upkeep_runs
          where job = jobs.job and outcome = 'failed' and ended_at > coalesce(success.ended_at, '-infinity')
        ) as failures_in_row,
        (select min(started_at) from upkeep_runs
          where job = jobs.job and outcome is null and alive_until > now()
        ) as running_since,
        case when jobs.requested_at > coalesce(greatest(success.started_at, failure.started_at), '-infinity')
          then jobs.requested_at
        end as requested_at
      from upkeep_jobs jobs
      left join lateral (
        select * from upkeep_runs where job = jobs.job and outcome = 'succeeded' order by ended_at desc limit 1
      ) success on true
      left join lateral (
        select * from upkeep_runs where job = jobs.job and outcome = 'failed' order by ended_at desc limit 1
      ) failure on true;
    `.execute(db);
  },
};
