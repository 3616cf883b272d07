import { SEATING_LOG } from '@cardroom/contracts/seating';
import { TABLE_LOG } from '@cardroom/contracts/table';
import { topicSubjectOf } from '@cardroom/contracts/topics';
import { Bus } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { idFrom, isSameSecret, stampOf } from '../../base/ids.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Roster } from '../../transport/socket/roster.js';

const KINDS = {
  table: { purpose: 'invite', log: TABLE_LOG },
  tournament: { purpose: 'tournament invite', log: SEATING_LOG },
};
type Kind = keyof typeof KINDS;

/** The secret in a private table's or tournament's link. It is a stamp on the id and on the link's last replacement. */
@Injectable()
export class InviteCodes {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
    private readonly roster: Roster,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  async of(kind: Kind, id: string): Promise<string> {
    const row = await this.db
      .selectFrom('invite_renewals')
      .select(['renewals', 'renewed_under'])
      .where('kind', '=', kind)
      .where('id', '=', id)
      .executeTakeFirst();
    return stampOf(
      this.config.tokenSecret,
      KINDS[kind].purpose,
      row ? `${id}\n${row.renewals}\n${row.renewed_under}` : id,
    );
  }

  async isOf(kind: Kind, id: string, invite: string | undefined): Promise<boolean> {
    return invite !== undefined && isSameSecret(invite, await this.of(kind, id));
  }

  /** Ends the present code, and gives the next. */
  async renew(kind: Kind, id: string, commandId: string): Promise<string> {
    const renewed_under = idFrom(commandId);
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto('invite_renewals')
      .values({ kind, id, renewals: 1, renewed_under })
      .onConflict((conflict) =>
        conflict
          .columns(['kind', 'id'])
          .doUpdateSet({ renewals: sql`invite_renewals.renewals + 1`, renewed_under })
          .where('invite_renewals.renewed_under', '<>', renewed_under),
      )
      .executeTakeFirstOrThrow();
    if (numInsertedOrUpdatedRows) this.bus.nats.publish(renewalSubjectOf(kind), id);
    return this.of(kind, id);
  }

  /**
   * Whenever any gateway replaces a link, those who watch here and whom `admit` would not let in without one must connect
   * again. They are then asked for the link afresh.
   */
  recheckWatchers(kind: Kind, admit: (id: string, bearer: Bearer) => Promise<void>): void {
    this.bus.listen(renewalSubjectOf(kind), ({ data }) => {
      const id = Buffer.from(data).toString();
      const watched = topicSubjectOf({ kind: KINDS[kind].log, id });
      for (const client of this.roster.everyone())
        if (client.isWatching(watched)) admit(id, client.bearer).catch(() => client.reconnect());
    });
  }
}

function renewalSubjectOf(kind: Kind): string {
  return `notice.invite-renewed.${kind}`;
}
