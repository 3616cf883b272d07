import { ok, type Outcome, refuse } from '@cardroom/contracts';
import { NewTemplate, type Template } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { Kysely, type Selectable } from 'kysely';
import { versionOf } from '../versions.js';
import type { TemplateRow, TemplateTables } from './schema.js';

export const TEMPLATE_NOT_FOUND = refuse('TEMPLATE_NOT_FOUND', 'There is no such template.');

/** Parsing puts the fields in one order and drops any others, so that equal set-ups get equal versions. */
export function rowOf(id: string, fields: NewTemplate): Selectable<TemplateRow> {
  const { blueprintId = null, ...settings } = NewTemplate.parse(fields);
  return { id, settings, blueprint_id: blueprintId, season_id: settings.seasonId ?? null };
}

export function templateIn({ id, settings, blueprint_id: blueprintId }: Selectable<TemplateRow>): Template {
  return { id, version: versionOf([settings, blueprintId]), ...settings, blueprintId };
}

/** Finds templates for whatever names one. */
@Injectable()
export class TemplateStore {
  constructor(private readonly db: Kysely<TemplateTables>) {}

  async read(id: string): Promise<Outcome<Template>> {
    const row = await this.db.selectFrom('templates').selectAll().where('id', '=', id).executeTakeFirst();
    return row ? ok(templateIn(row)) : TEMPLATE_NOT_FOUND;
  }
}
