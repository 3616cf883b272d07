import { isDeepStrictEqual } from 'node:util';
import type { SettingFields } from '@cardroom/contracts/api';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { PostgresMirror } from '../../base/postgres-mirror.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import type { ListedOrigins } from '../../transport/listed-origins.js';
import { defaultsFor } from './defaults.js';
import type { Logo } from './logo.js';

type Change = Partial<SettingFields>;

function rowsOf(fields: Change): { name: string; value: string }[] {
  return Object.entries(fields).map(([name, value]) => ({ name, value: JSON.stringify(value) }));
}

function fieldsIn(rows: readonly { name: string; value: unknown }[]): Change {
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** The room's settings and logo, which every gateway keeps in memory. */
@Injectable()
export class RoomSettings implements ListedOrigins, OnModuleInit, OnModuleDestroy {
  private readonly defaults: SettingFields;
  private fields: SettingFields;
  private picture: Logo | undefined;
  private readonly listeners: (() => void)[] = [];
  private readonly mirror: PostgresMirror;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    bus: Bus,
    @InjectConfig() config: GatewayConfig,
    @InjectLogger() logger: Logger,
  ) {
    this.fields = this.defaults = defaultsFor(config.mode);
    this.mirror = new PostgresMirror('notice.room-settings', () => this.read(), bus, logger);
  }

  async onModuleInit(): Promise<void> {
    await this.db
      .insertInto('room_settings')
      .values(rowsOf(this.defaults))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await this.mirror.start();
  }

  onModuleDestroy(): void {
    this.mirror.stop();
  }

  get current(): SettingFields {
    return this.fields;
  }

  get origins(): readonly string[] {
    return this.fields.origins;
  }

  get logo(): Logo | undefined {
    return this.picture;
  }

  /** As `current`, but waits for a change that another gateway has just told of. */
  async latest(): Promise<SettingFields> {
    await this.mirror.noticesRead;
    return this.fields;
  }

  /** As `current`, but read from Postgres now, and so never behind another gateway's change. */
  async stored(): Promise<SettingFields> {
    return { ...this.defaults, ...fieldsIn(await this.db.selectFrom('room_settings').selectAll().execute()) };
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Changes settings, and returns the former values of those that did change. */
  async change(wanted: Change): Promise<Change> {
    const was = await this.db.transaction().execute(async (db) => {
      const stored = await db.selectFrom('room_settings').selectAll().orderBy('name').forUpdate().execute();
      const replaced = stored.filter(
        ({ name, value }) => name in wanted && !isDeepStrictEqual(value, wanted[name as keyof Change]),
      );
      for (const { name, value } of rowsOf(wanted))
        await db.updateTable('room_settings').set({ value }).where('name', '=', name).execute();
      return fieldsIn(replaced);
    });
    await this.mirror.changed();
    return was;
  }

  async setLogo({ digest, mediaType: media_type, image }: Logo): Promise<void> {
    const row = { digest, media_type, image };
    await this.db
      .insertInto('room_logo')
      .values(row)
      .onConflict((conflict) => conflict.column('is_only_row').doUpdateSet(row))
      .execute();
    await this.mirror.changed();
  }

  async removeLogo(): Promise<void> {
    await this.db.deleteFrom('room_logo').execute();
    await this.mirror.changed();
  }

  private async read(): Promise<void> {
    const fields = await this.stored();
    const logo = await this.readLogo();
    if (isDeepStrictEqual(fields, this.fields) && logo === this.picture) return;
    this.fields = fields;
    this.picture = logo;
    for (const listener of this.listeners) listener();
  }

  /** Reads the logo's digest, and the picture itself only if that has changed. */
  private async readLogo(): Promise<Logo | undefined> {
    const logos = this.db.selectFrom('room_logo').select('digest');
    if ((await logos.executeTakeFirst())?.digest === this.picture?.digest) return this.picture;
    return logos.select(['media_type as mediaType', 'image']).executeTakeFirst();
  }
}
