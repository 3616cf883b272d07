import type { AdminAct, InputOf, Page } from '@cardroom/contracts/api';
import { InjectLogger, type Logger, markOf, paged } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { type Insertable, Kysely, sql, type Transaction } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';

const DONE = 'done';

export type LoggedAct = Omit<AdminAct, 'subjects'>;

interface AdminUse {
  readonly bearer: Bearer;
  readonly address: string;
  readonly commandId: string;
  readonly action: string;
  readonly isLook: boolean;
  readonly input: Record<string, unknown>;
}

function lineOf(use: AdminUse): Insertable<GatewayTables['admin_log']> {
  const { bearer, address, commandId, action, isLook, input } = use;
  const { id: admin_id, name: admin_name } = bearer.player;
  return { admin_id, admin_name, address, action, is_look: isLook, input, command_id: commandId };
}

/** Who used an admin's power, for what, and what came of it. */
@Injectable()
export class AdminLog {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  /**
   * Stores a line, does the work, and adds its outcome to the line. If the line cannot be stored, the work is not
   * done.
   */
  async around<Result>(use: AdminUse, work: () => Promise<Result>): Promise<Result> {
    const { bearer, action } = use;
    const input = await this.withoutErasedName(use.input);
    const { number } = await this.db
      .insertInto('admin_log')
      .values(lineOf({ ...use, input }))
      .returning('number')
      .executeTakeFirstOrThrow();
    let outcome = DONE;
    try {
      return await work();
    } catch (error) {
      outcome = error instanceof Refusal ? error.code : 'UNAVAILABLE';
      throw error;
    } finally {
      this.logger.info({ adminId: bearer.player.id, action, input, outcome }, 'An admin acted');
      await this.db
        .updateTable('admin_log')
        .set({ outcome })
        .where('number', '=', number)
        .execute()
        .catch((err: unknown) =>
          this.logger.warn({ err, number }, 'An outcome is missing from the admin log'),
        );
    }
  }

  /** Logs a finished act inside the act's own transaction, for one whose author is known only there. */
  async done(trx: Transaction<GatewayTables>, use: AdminUse): Promise<void> {
    await trx
      .insertInto('admin_log')
      .values({ ...lineOf(use), outcome: DONE })
      .execute();
  }

  /** Adds to the line of a request that is under way what its input does not say, such as the values that it replaced. */
  async add(commandId: string, facts: object): Promise<void> {
    await this.db
      .updateTable('admin_log')
      .set({ input: sql`(input::jsonb || ${JSON.stringify(facts)}::jsonb)::json` })
      .where('command_id', '=', commandId)
      .where(sql<boolean>`not is_look and outcome is null`)
      .execute();
  }

  /** A search for an erased account would put its name back, unless that is a member's name again. */
  private async withoutErasedName(input: AdminUse['input']): Promise<AdminUse['input']> {
    const { search } = input;
    if (typeof search !== 'string') return input;
    const { rows } = await sql<{ label: string }>`
      select name as label from erased_names join accounts on id = account_id
      where digest = ${markOf(search).digest}
        and not exists (select from accounts where lower(name) = lower(${search}))`.execute(this.db);
    return { ...input, search: rows[0]?.label ?? search };
  }

  /** Whether this very request, under the same Idempotency-Key, has been carried out already. */
  async hasDone(commandId: string, action: string, input: object): Promise<boolean> {
    const earlier = await this.db
      .selectFrom('admin_log')
      .select('number')
      .where('command_id', '=', commandId)
      .where(sql<boolean>`not is_look and input::jsonb @> ${JSON.stringify(input)}`)
      .where('action', '=', action)
      .where('outcome', '=', DONE)
      .executeTakeFirst();
    return earlier !== undefined;
  }

  async page({ cursor, limit, looks }: InputOf<'adminActs'>['query']): Promise<Page<LoggedAct>> {
    const rows = await this.db
      .selectFrom('admin_log')
      .selectAll()
      .select(sql<boolean>`exists (select from accounts where id = admin_id)`.as('isByMember'))
      .where('number', '<', Number(cursor ?? Number.MAX_SAFE_INTEGER))
      .$if(!looks, (query) => query.where(sql<boolean>`not is_look`))
      .orderBy('number', 'desc')
      .limit(limit + 1)
      .execute();
    return paged(
      rows,
      limit,
      ({ number, at, admin_id: id, admin_name: name, isByMember, address, action, input, outcome }) => ({
        number,
        at: at.getTime(),
        admin: { id, name },
        isByMember,
        address,
        action,
        input,
        outcome,
      }),
      ({ number }) => String(number),
    );
  }
}
