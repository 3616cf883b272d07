import type { WebhookEvent } from '@cardroom/contracts/api';
import { forLongWork } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import { ErasedAccounts } from '../../members/accounts/erased-accounts.js';
import { SITE } from '../../members/outside/outside-identities.js';
import { accountIdsIn, withoutErased, withPeople } from './event-names.js';

const REWORDED_AT_ONCE = 500;

/** Puts players' names into events on their way out, and keeps erased names out of the queue. */
@Injectable()
export class Payloads {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly erased: ErasedAccounts,
  ) {}

  async toQueue(events: readonly WebhookEvent[]): Promise<WebhookEvent[]> {
    const index = await this.erased.current();
    return events.map((event) => withoutErased(event, index));
  }

  /** Gives the function that makes a payload of any of these queued events. */
  async among(events: readonly WebhookEvent[]): Promise<(event: WebhookEvent) => WebhookEvent> {
    const rows = await this.db
      .selectFrom('accounts')
      .leftJoin('outside_identities', (on) => on.onRef('account_id', '=', 'id').on('provider', '=', SITE))
      .select(['id', 'name', 'is_bot as isBot', 'subject as externalId'])
      .where('id', '=', sql<string>`any (${events.flatMap(accountIdsIn)})`)
      .execute();
    const accounts = new Map<string | null, object>(rows.map((row) => [row.id, row]));
    const index = await this.erased.current();
    return (event) =>
      withPeople(withoutErased(event, index), (person) => ({ ...person, ...accounts.get(person.id) }));
  }

  /** Call it once the account is known to be erased. It rewords the events about it, its entrants and what it hosted. */
  async forget(accountId: string): Promise<void> {
    const isAbout = sql<boolean>`exists (
      select from (
        select ${accountId}::text union all select table_id from erased_hosts where account_id = ${accountId}
        union all select entrant_id from erased_entrants where account_id = ${accountId}) as ids (id)
      where strpos(event::text, ids.id) > 0)`;
    const index = await this.erased.current();
    const about = forLongWork(this.db)
      .selectFrom('webhook_deliveries')
      .select(['number', 'event'])
      .where(isAbout);
    for (let after: number | undefined = 0; after !== undefined;) {
      const rows: { number: number; event: WebhookEvent }[] = await about
        .where('number', '>', after)
        .orderBy('number')
        .limit(REWORDED_AT_ONCE)
        .execute();
      const reworded = rows.map(({ number, event }) => ({ number, event: withoutErased(event, index) }));
      await sql`
        update webhook_deliveries old set event = new.event
        from json_to_recordset(${JSON.stringify(reworded)}) as new (number bigint, event json)
        where old.number = new.number`.execute(this.db);
      after = rows[REWORDED_AT_ONCE - 1]?.number;
    }
  }
}
