import {
  Bus,
  type Erased,
  type ErasedIndex,
  InjectLogger,
  type Logger,
  type NameMark,
  relabel,
} from '@cardroom/service-kit';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { PostgresMirror } from '../../base/postgres-mirror.js';
import type { GatewayTables } from '../../base/storage/schema.js';

/** A row can commit after a later one, so each read goes back this far. */
const OVERLAP_MS = 60_000;
/**
 * The end of every JSON key whose value is a name. The frequent messages (bets, prompts and acks) have none, and so
 * are not parsed.
 */
const NAME_KEY = Buffer.from('ame":"');

/** The erased accounts, as every gateway knows them. The logs cannot be changed, so names are taken out on the way. */
@Injectable()
export class ErasedAccounts implements OnModuleInit, OnModuleDestroy {
  private readonly index = { accounts: new Map<string, Erased>(), tables: new Map<string, Erased>() };
  private readonly mirror: PostgresMirror;
  private readToMs = 0;
  /** A broadcast sends one buffer to each of its viewers in turn. */
  private lastFrame: readonly [given: Buffer, sent: Buffer] | undefined;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    bus: Bus,
    @InjectLogger() logger: Logger,
  ) {
    this.mirror = new PostgresMirror('notice.erasures', () => this.read(), bus, logger);
  }

  onModuleInit(): Promise<void> {
    return this.mirror.start();
  }

  onModuleDestroy(): void {
    this.mirror.stop();
  }

  changed(): Promise<void> {
    return this.mirror.changed();
  }

  async current(): Promise<ErasedIndex> {
    await this.mirror.noticesRead;
    return this.index;
  }

  /** Every JSON answer passes through this by itself. Call it for what goes into a file or a sentence. */
  async relabel<Value>(value: Value, aboutId?: string): Promise<Value> {
    await this.mirror.noticesRead;
    return this.index.accounts.size === 0 ? value : relabel(value, this.index, aboutId);
  }

  /** For a socket's message. Only one that has a name in it is parsed. */
  readonly relabelFrame = (json: Buffer): Buffer => {
    if (this.index.accounts.size === 0 || !json.includes(NAME_KEY)) return json;
    if (this.lastFrame?.[0] !== json) {
      const message: unknown = JSON.parse(json.toString());
      const shown = relabel(message, this.index);
      this.lastFrame = [json, shown === message ? json : Buffer.from(JSON.stringify(shown))];
    }
    return this.lastFrame[1];
  };

  private async read(): Promise<void> {
    const { rows } = await sql<{
      id: string;
      label: string;
      at: Date;
      marks: NameMark[];
      tableIds: string[];
      entrants: (NameMark & { id: string })[];
    }>`
      select id, name as label, erased_at as at,
        (select json_agg(json_build_object('digest', digest, 'length', length))
          from erased_names where account_id = id) as marks,
        array(select table_id from erased_hosts where account_id = id) as "tableIds",
        (select coalesce(json_agg(json_build_object('id', entrant_id, 'digest', digest, 'length', length)), '[]')
          from erased_entrants where account_id = id) as entrants
      from accounts where erased_at > ${new Date(this.readToMs - OVERLAP_MS)}`.execute(this.db);
    for (const { id, label, at, marks, tableIds, entrants } of rows) {
      const erased = { label, marks };
      this.index.accounts.set(id, erased);
      for (const { id: entrantId, ...mark } of entrants)
        this.index.accounts.set(entrantId, { label, marks: [mark, ...marks] });
      for (const tableId of tableIds) this.index.tables.set(tableId, erased);
      this.readToMs = Math.max(this.readToMs, at.getTime());
    }
  }
}
