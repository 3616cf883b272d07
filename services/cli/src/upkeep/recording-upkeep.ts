import { randomUUID } from 'node:crypto';
import type { Stores } from '@cardroom/launcher';
import type { UpkeepJob } from '@cardroom/service-kit/upkeep';
import { withPostgres } from '../stores/postgres-client.js';

const RENEW_MS = 20_000;
const ALIVE_SECONDS = 60;
/**
 * How many runs are kept for each job and outcome, so that successes never push out the last failure, or failures
 * the last success.
 */
const RUNS_KEPT = 30;
const WORDS_MAX = 1000;
const UNDEFINED_TABLE = '42P01';

interface Run {
  readonly id: string;
  readonly job: UpkeepJob;
  /** By `performance.now()`. The times that are stored are all the database's own. */
  readonly startedMs: number;
}

interface End {
  readonly outcome: 'succeeded' | 'failed';
  readonly words: string;
}

type Database = Pick<Stores, 'postgresUrl'>;

/**
 * Removes passwords from URLs that an error may quote, since admins read the text, and control characters, since
 * Postgres stores no NUL.
 */
export function fitToStore(words: string): string {
  return words
    .replace(/:\/\/[^\s/]*@/g, '://')
    .replace(/\p{Cc}+/gu, ' ')
    .slice(0, WORDS_MAX);
}

/**
 * Stores the state of a run. It never throws: work that cannot be recorded is still worth doing, and the overview
 * will call it late.
 */
async function store({ postgresUrl }: Database, { id, job, startedMs }: Run, end?: End): Promise<void> {
  await withPostgres(postgresUrl, async (postgres) => {
    const seconds = (performance.now() - startedMs) / 1000;
    await postgres.query(
      `insert into gateway.upkeep_runs as runs (id, job, started_at, alive_until, ended_at, outcome, words)
       values ($1, $2, now() - make_interval(secs => $3), now() + make_interval(secs => $4),
         case when $5::text is not null then now() end, $5, $6)
       on conflict (id) do update
       set alive_until = excluded.alive_until, ended_at = excluded.ended_at, outcome = excluded.outcome, words = excluded.words
       where runs.outcome is null`,
      [id, job, seconds, ALIVE_SECONDS, end?.outcome, end && fitToStore(end.words)],
    );
    await postgres.query(
      `delete from gateway.upkeep_runs where id in (
         select id from (
           select id, row_number() over (partition by outcome order by started_at desc) as place
           from gateway.upkeep_runs where job = $1
         ) as runs where place > $2)`,
      [job, RUNS_KEPT],
    );
  }).catch((error: unknown) => {
    // A room that has not run since an upgrade has no such table yet.
    if ((error as { code?: string }).code !== UNDEFINED_TABLE)
      console.error(`warning: This ${job} run could not be recorded. ${fitToStore(String(error))}`);
  });
}

/** Does `work`, and stores its start, end and outcome for the schedule and the admins' overview. */
export async function recordingUpkeep<Result extends { readonly summary: string }>(
  stores: Database,
  job: UpkeepJob,
  work: () => Promise<Result>,
): Promise<Result> {
  const run: Run = { id: randomUUID(), job, startedMs: performance.now() };
  await store(stores, run);
  const renewing = setInterval(() => void store(stores, run), RENEW_MS).unref();
  try {
    const result = await work();
    await store(stores, run, { outcome: 'succeeded', words: result.summary });
    return result;
  } catch (error) {
    const words = error instanceof Error ? error.message : String(error);
    await store(stores, run, { outcome: 'failed', words });
    throw error;
  } finally {
    clearInterval(renewing);
  }
}

/** Records a run whose own process did not record its end, as when it was killed. */
export function recordRun(stores: Database, job: UpkeepJob, startedMs: number, end: End): Promise<void> {
  return store(stores, { id: randomUUID(), job, startedMs }, end);
}
