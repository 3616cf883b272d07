import { ok } from '@cardroom/contracts';
import { zoneCalls, type ZoneChange } from '@cardroom/contracts/wallet';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { onlyRow, type WalletSchema } from '../database/schema.js';
import { offsetsOf } from './zone-offsets.js';

/** Keeps the room's time zone with the books, where SQL can read it. Gateways say which zone it is. */
@Injectable()
export class ZoneCalls implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  async onModuleInit(): Promise<void> {
    // The offsets are worked out again at each start, since a newer Node may know of a change in the zone's rules.
    // That can fail, since an older Node may not know the zone.
    await this.renewRules().catch((err: unknown) =>
      this.logger.warn({ err }, "The stored rules of the room's time zone stay in force"),
    );
    this.bus.serve(zoneCalls.read, async () => ok(await this.read()));
    this.bus.serve(zoneCalls.change, async (change) => {
      await this.change(change);
      return ok(await this.read());
    });
  }

  private async read(): Promise<{ timeZone: string }> {
    return onlyRow(
      (await sql<{ timeZone: string }>`select finance.time_zone() as "timeZone"`.execute(this.db)).rows,
    );
  }

  private async renewRules(): Promise<void> {
    const { timeZone } = await this.read();
    if (timeZone !== 'UTC') await this.change({ was: timeZone, timeZone });
  }

  private async change({ was, timeZone }: ZoneChange): Promise<void> {
    const offsets = JSON.stringify(offsetsOf(timeZone));
    await this.db.transaction().execute(async (transaction) => {
      const renamed = await sql`update wallet.time_zone set name = ${timeZone} where name = ${was}`.execute(
        transaction,
      );
      if (!renamed.numAffectedRows) return;
      await sql`delete from wallet.zone_offsets`.execute(transaction);
      await sql`
        insert into wallet.zone_offsets (since, until, ahead)
        select since, lead(since, 1, 'infinity') over (order by since), "aheadMs" * interval '1 millisecond'
        from json_to_recordset(${offsets}) as given ("sinceMs" bigint, "aheadMs" integer),
          coalesce(to_timestamp("sinceMs" / 1000), '-infinity') as since
      `.execute(transaction);
    });
  }
}
