import { type RawBuilder, sql } from 'kysely';
import type { AuditedLog, OpenItem } from '../audit/audit.js';
import type { WalletDatabase } from '../database/schema.js';

const IN_MEMORY_MAX = 2000;
const PAGE = 200;

interface Row {
  readonly aggregate_id: string;
  /** Null once the aggregate may be forgotten. */
  readonly state: string | null;
}

/** Where each aggregate of one shard has got to in its audit. Changes go to the worksheet, never to the checkpoint. */
export class AuditStates {
  private readonly changed = new Map<string, unknown>();

  constructor(
    private readonly db: WalletDatabase,
    private readonly source: AuditedLog,
    private readonly shard: string,
    private readonly isFull: boolean,
  ) {}

  inMemory(aggregateId: string): unknown {
    return this.changed.get(aggregateId);
  }

  async load(aggregateId: string): Promise<unknown> {
    const { rows } = await sql<Row>`${this.newest()} and aggregate_id = ${aggregateId}`.execute(this.db);
    const state = rows[0]?.state;
    return state ? JSON.parse(state) : this.source.audit.initial;
  }

  set(aggregateId: string, state: unknown): void {
    this.changed.set(aggregateId, this.source.audit.isOver(state) ? this.source.audit.initial : state);
  }

  get needsSaving(): boolean {
    return this.changed.size >= IN_MEMORY_MAX;
  }

  async save(): Promise<void> {
    const { audit } = this.source;
    const states = [...this.changed];
    for (let first = 0; first < states.length; first += PAGE) {
      const rows = states.slice(first, first + PAGE).map(([id, state]) => ({
        id,
        state: state === audit.initial ? null : JSON.stringify(state),
        has_open_items: audit.openItems(state, id).some(isWorthComparing),
      }));
      await sql`
        insert into next_states select ${this.shard}, * from json_to_recordset(${JSON.stringify(rows)}::json)
          as s (id text, state text, has_open_items boolean)
        on conflict (shard, aggregate_id) do update set state = excluded.state, has_open_items = excluded.has_open_items
      `.execute(this.db);
    }
    this.changed.clear();
  }

  /** Every aggregate's open items. An aggregate that holds no chips and asks for none is not read. */
  async *openItems(): AsyncIterable<OpenItem> {
    await this.save();
    for (let after: string | undefined = ''; after !== undefined;) {
      const { rows }: { rows: Row[] } = await sql<Row>`
        ${this.newest()} and has_open_items and aggregate_id > ${after} order by aggregate_id limit ${PAGE}
      `.execute(this.db);
      for (const { aggregate_id, state } of rows)
        if (state) yield* this.source.audit.openItems(JSON.parse(state), aggregate_id);
      after = rows[PAGE - 1]?.aggregate_id;
    }
  }

  private newest(): RawBuilder<unknown> {
    const saved = sql`union all select * from wallet.audit_states s where not exists (
      select from next_states n where (n.shard, n.aggregate_id) = (s.shard, s.aggregate_id))`;
    return sql`
      select aggregate_id, state from (select * from next_states ${this.isFull ? sql`` : saved}) states
      where shard = ${this.shard}`;
  }
}

function isWorthComparing(item: OpenItem): boolean {
  return item.type !== 'balance' || item.amount !== 0;
}
