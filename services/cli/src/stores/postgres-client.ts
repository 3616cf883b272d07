import { LaunchError } from '@cardroom/launcher';
import { PostgresConnection } from '@cardroom/service-kit/postgres-connection';
import type pg from 'pg';

export async function withPostgres<Result>(
  url: string,
  use: (postgres: pg.Client) => Promise<Result>,
): Promise<Result> {
  const postgres = new PostgresConnection({
    connectionString: url,
    application_name: 'cardroom-operator',
    connectionTimeoutMillis: 30_000,
  });
  await postgres.connect().catch((error: unknown) => {
    throw new LaunchError(`Postgres cannot be reached: ${String(error)}`);
  });
  try {
    return await use(postgres);
  } catch (error) {
    throw postgres.timeout ? new LaunchError(postgres.timeout.message) : error;
  } finally {
    await postgres.end();
  }
}
