import type { NewTemplate } from '@cardroom/contracts/api';
import { type ColumnType, type Kysely, type Migration, sql } from 'kysely';

export interface TemplateRow {
  id: string;
  settings: ColumnType<Omit<NewTemplate, 'blueprintId'>, string, string>;
  blueprint_id: string | null;
  /** Repeats the one in `settings`, so that the season cannot be deleted. */
  season_id: string | null;
}

export interface TemplateTables {
  templates: TemplateRow;
}

/** Like a blueprint, a template belongs to no tournament, so this is its only record. */
export const templatesMigration: Migration = {
  up: async (db: Kysely<unknown>) => {
    await sql`
      create table templates (
        id text primary key,
        settings json not null,
        blueprint_id text references blueprints,
        season_id text references seasons
      );
    `.execute(db);
  },
};
