import { counted, ok, type Outcome, refuse } from '@cardroom/contracts';
import { type AnswerOf, type Blueprint, type InputOf, type Page, routeCall } from '@cardroom/contracts/api';
import { BAD_CURSOR, Bus, idFrom, paged } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { Paging } from '../pages.js';
import type { TemplateTables } from '../templates/schema.js';
import { unlessReused, versionOf, whyStale } from '../versions.js';
import type { BlueprintTables } from './schema.js';

const FIELDS = ['id', 'name', 'table_configs as tableConfigs'] as const;
const NOT_FOUND = refuse('BLUEPRINT_NOT_FOUND', 'There is no such blueprint.');
/** A page of large blueprints is cut short, to fit in one message. */
const TABLES_A_PAGE = 4000;

type Row = Omit<Blueprint, 'version'>;

function versioned(row: Row): Blueprint {
  const tables = row.tableConfigs.map(({ name, seatCount }) => [name, seatCount]);
  return { ...row, version: versionOf([row.name, tables]) };
}

function found(row: Row | undefined): Outcome<Blueprint> {
  return row ? ok(versioned(row)) : NOT_FOUND;
}

/** Keeps the venue's saved lists of tables. */
@Injectable()
export class BlueprintCalls implements OnModuleInit {
  constructor(
    private readonly db: Kysely<BlueprintTables & TemplateTables>,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { bus } = this;
    bus.serve(routeCall('blueprints'), ({ query }) => this.page(query));
    bus.serve(routeCall('blueprint'), ({ params }) => this.read(params.id));
    bus.serve(routeCall('createBlueprint'), ({ commandId, body }) => this.create(commandId, body));
    bus.serve(routeCall('changeBlueprint'), (request) => this.change(request));
    bus.serve(routeCall('deleteBlueprint'), ({ params }) => this.delete(params.id));
  }

  private async page(query: Paging): Promise<Outcome<Page<Blueprint>>> {
    const [, id, name] = /^([\w-]*):(.*)$/.exec(query.cursor ?? ':') ?? [];
    if (id === undefined) return BAD_CURSOR;
    const rows = await this.db
      .selectFrom('blueprints')
      .select(FIELDS)
      .where(sql<boolean>`(lower(name), id) > (lower(${name}), ${id})`)
      .orderBy(sql`lower(name)`)
      .orderBy('id')
      .limit(query.limit + 1)
      .execute();
    let tables = 0;
    const fitting = rows.filter(
      ({ tableConfigs }) => (tables += tableConfigs.length) <= TABLES_A_PAGE,
    ).length;
    const limit = Math.min(query.limit, fitting);
    return ok(paged(rows, limit, versioned, (row) => `${row.id}:${row.name}`));
  }

  async read(id: string): Promise<Outcome<Blueprint>> {
    return found(
      await this.db.selectFrom('blueprints').select(FIELDS).where('id', '=', id).executeTakeFirst(),
    );
  }

  /** Stores a blueprint. Its id is derived from the command's, so a retry finds the first one. */
  async create(commandId: string, { name, tableConfigs }: Omit<Row, 'id'>): Promise<Outcome<Blueprint>> {
    const id = idFrom(commandId);
    await this.db
      .insertInto('blueprints')
      .values({ id, name, table_configs: JSON.stringify(tableConfigs) })
      .onConflict((on) => on.doNothing())
      .execute();
    return unlessReused('blueprint', await this.read(id), versioned({ id, name, tableConfigs }));
  }

  private change({ params: { id }, body }: InputOf<'changeBlueprint'>): Promise<Outcome<Blueprint>> {
    return this.db.transaction().execute(async (db) => {
      const stored = found(
        await db.selectFrom('blueprints').select(FIELDS).where('id', '=', id).forUpdate().executeTakeFirst(),
      );
      if (!stored.ok) return stored;
      const was = stored.value;
      const { name = was.name, tableConfigs = was.tableConfigs, version } = body;
      const value = versioned({ id, name, tableConfigs });
      const stale = whyStale('blueprint', version, was, value);
      if (stale) return stale;
      await db
        .updateTable('blueprints')
        .set({ name: value.name, table_configs: JSON.stringify(value.tableConfigs) })
        .where('id', '=', id)
        .execute();
      return ok(value);
    });
  }

  private async delete(id: string): Promise<Outcome<AnswerOf<'deleteBlueprint'>>> {
    const { uses } = await this.db
      .selectFrom('templates')
      .select(this.db.fn.countAll<number>().as('uses'))
      .where('blueprint_id', '=', id)
      .executeTakeFirstOrThrow();
    if (uses > 0)
      return refuse(
        'BLUEPRINT_IN_USE',
        `This blueprint is used by ${counted(uses, 'template')}, and so is kept.`,
      );
    const { numDeletedRows } = await this.db
      .deleteFrom('blueprints')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0n ? ok({}) : NOT_FOUND;
  }
}
