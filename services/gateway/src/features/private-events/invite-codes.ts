import { SEATING_LOG } from '@cardroom/contracts/seating';
import { TABLE_LOG } from '@cardroom/contracts/table';
import { topicSubjectOf } from '@cardroom/contracts/topics';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { PostgresMirror } from '../../base/postgres-mirror.js';
import { idFrom, isSameSecret, stampOf } from '../../base/ids.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { ConnectedClients } from '../../transport/socket/connected-clients.js';

const KINDS = {
  table: { purpose: 'invite', log: TABLE_LOG },
  tournament: { purpose: 'tournament invite', log: SEATING_LOG },
};
type Kind = keyof typeof KINDS;
type Admit = (id: string, bearer: Bearer) => Promise<void>;

/**
 * The secret in a private table's or tournament's link. It is a stamp on the id and on the link's last replacement.
 * The replacements are kept in memory, so that private games go on while Postgres is down.
 */
@Injectable()
export class InviteCodes implements OnModuleInit, OnModuleDestroy {
  /** What is stamped, by kind and id, where a link has been replaced. */
  private stamped = new Map<string, string>();
  private renewalCount = 0;
  private readonly admits = new Map<string, Admit>();
  private readonly mirror: PostgresMirror;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly connected: ConnectedClients,
    @InjectConfig() private readonly config: GatewayConfig,
    bus: Bus,
    @InjectLogger() logger: Logger,
  ) {
    this.mirror = new PostgresMirror('notice.invite-renewed', () => this.read(), bus, logger);
  }

  onModuleInit(): Promise<void> {
    return this.mirror.start();
  }

  onModuleDestroy(): void {
    this.mirror.stop();
  }

  async of(kind: Kind, id: string): Promise<string> {
    await this.mirror.noticesRead;
    return stampOf(this.config.tokenSecret, KINDS[kind].purpose, this.stamped.get(`${kind} ${id}`) ?? id);
  }

  async isOf(kind: Kind, id: string, invite: string | undefined): Promise<boolean> {
    return invite !== undefined && isSameSecret(invite, await this.of(kind, id));
  }

  /** Ends the present code, and gives the next. */
  async renew(kind: Kind, id: string, commandId: string): Promise<string> {
    const renewed_under = idFrom(commandId);
    await this.db
      .insertInto('invite_renewals')
      .values({ kind, id, renewals: 1, renewed_under })
      .onConflict((conflict) =>
        conflict
          .columns(['kind', 'id'])
          .doUpdateSet({ renewals: sql`invite_renewals.renewals + 1`, renewed_under })
          .where('invite_renewals.renewed_under', '<>', renewed_under),
      )
      .execute();
    await this.mirror.changed();
    return this.of(kind, id);
  }

  /**
   * Whenever any gateway replaces a link, those who watch here and whom `admit` would not let in without one must connect
   * again. They are then asked for the link afresh.
   */
  recheckWatchers(kind: Kind, admit: Admit): void {
    this.admits.set(kind, admit);
  }

  /** The rows are read only when their count of replacements has moved. */
  private async read(): Promise<void> {
    const renewals = this.db.selectFrom('invite_renewals');
    const { total } = await renewals
      .select(({ fn }) => fn.sum('renewals').as('total'))
      .executeTakeFirstOrThrow();
    if (Number(total) === this.renewalCount) return;
    const rows = await renewals.selectAll().execute();
    const before = this.stamped;
    this.stamped = new Map(
      rows.map((row) => [`${row.kind} ${row.id}`, `${row.id}\n${row.renewals}\n${row.renewed_under}`]),
    );
    this.renewalCount = Number(total);
    for (const { kind, id } of rows)
      if (this.stamped.get(`${kind} ${id}`) !== before.get(`${kind} ${id}`)) this.recheck(kind, id);
  }

  private recheck(kind: Kind, id: string): void {
    const watched = topicSubjectOf({ kind: KINDS[kind].log, id });
    for (const client of this.connected.everyone())
      if (client.isWatching(watched))
        this.admits
          .get(kind)?.(id, client.bearer)
          .catch(() => client.reconnect());
  }
}
