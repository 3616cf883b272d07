import { z } from 'zod';
import type { Route } from './route.js';
import { Timestamp } from './values.js';

export const Finding = z
  .object({
    state: z
      .enum(['ok', 'off', 'unknown', 'late', 'low', 'failed'])
      .describe('`late`, `low` and `failed` need the operator. `off` is not on a schedule'),
    summary: z.string(),
    advice: z.string().nullable().describe('What to do about it'),
  })
  .meta({ id: 'Finding' });
export type Finding = z.infer<typeof Finding>;

const Run = z.object({ startedAt: Timestamp, endedAt: Timestamp, words: z.string() });

export const UpkeepFinding = Finding.extend({
  lastSuccess: Run.nullable(),
  lastFailure: Run.nullable().describe('It stays after a later success'),
  runningSince: Timestamp.nullable(),
  requestedAt: Timestamp.nullable().describe('When an admin asked for a run that has not ended yet'),
}).meta({ id: 'UpkeepFinding' });
export type UpkeepFinding = z.infer<typeof UpkeepFinding>;

const Bytes = z.number().nullable();

export const Overview = z
  .object({
    at: Timestamp,
    needsAttention: z.boolean().describe('Something is late, low or failed'),
    health: Finding.extend({ checks: z.array(z.object({ name: z.string(), isUp: z.boolean() })) }),
    disk: Finding.extend({
      freeBytes: Bytes,
      sizeBytes: Bytes,
      storeBytes: Bytes.describe('What a NATS server holds of the logs'),
      storeLimitBytes: Bytes,
    }),
    backup: UpkeepFinding,
    archive: UpkeepFinding,
    reconciliation: Finding.extend({ finishedAt: Timestamp.nullable(), differenceCount: z.int().nullable() }),
  })
  .meta({ id: 'Overview', description: 'How the room is doing, for an operator who has no dashboards' });
export type Overview = z.infer<typeof Overview>;

export const overviewRoutes = {
  overview: {
    method: 'GET',
    path: '/admin/overview',
    summary: "The services' health, the disk, and the last backup, archive run and reconciliation",
    description:
      'Each part has a `state`, and advice where something is wrong. A part that cannot be read says so, and the others are still given.',
    errors: [],
    access: 'admin',
    answer: Overview,
  },
  requestBackup: {
    method: 'POST',
    path: '/admin/backups',
    summary: "Ask the room's daily upkeep to take its backup now",
    description:
      "It begins within a minute, or after a job that is under way, and `overview` shows how it went. It is kept with the nightly backups. The chart's CronJob takes no requests.",
    errors: ['BACKUPS_OFF'],
    access: 'admin',
    answer: UpkeepFinding,
  },
} as const satisfies Record<string, Route>;
