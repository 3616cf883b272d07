import { createHmac } from 'node:crypto';
import {
  type AnswerOf,
  type InputOf,
  type Invitation,
  JOINED_SHOWN_MAX,
  type Page,
} from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import {
  Kysely,
  type Selectable,
  type SelectQueryBuilder,
  sql,
  type SqlBool,
  type Transaction,
} from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { idFrom } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { codeFrom, hashOfCode } from '../codes/code-text.js';
import { Codes, invalidCode } from '../codes/codes.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const FIELD = 'invitation';
const STATUS = sql<Invitation['status']>`case
  when withdrawn_at is not null then 'withdrawn' when used = uses then 'used'
  when expires_at <= now() then 'expired' else 'open' end`;
const IS_OPEN = sql<SqlBool>`${STATUS} = 'open'`;
const JOINED = sql<Invitation['joined']>`array(
  select json_build_object('id', accounts.id, 'name', accounts.name)
  from invited_accounts join accounts on accounts.id = account_id
  where invitation_id = invitations.id order by invited_accounts.number limit ${JOINED_SHOWN_MAX})`;

type Row = Selectable<GatewayTables['invitations']> & Pick<Invitation, 'status' | 'joined'>;

function invitationOf({ id, status, uses, used, note, created_at, expires_at, joined }: Row): Invitation {
  const times = { createdAt: created_at.getTime(), expiresAt: expires_at.getTime() };
  return { id, status, uses, usesLeft: uses - used, note, ...times, joined };
}

/** Invitations to join the room. The database holds only their codes' hashes. */
@Injectable()
export class InvitationStore {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly codes: Codes,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  /** The code is derived from the command's id, so that a repeat of the request is given the same one. */
  async make(wanted: InputOf<'invite'>['body'], commandId: string): Promise<AnswerOf<'invite'>> {
    const { uses = 1, days = 14, note = null } = wanted;
    const id = idFrom(commandId);
    const code = codeFrom(createHmac('sha256', this.config.tokenSecret).update(`invitation\n${id}`).digest());
    const created_at = new Date();
    const expires_at = new Date(created_at.getTime() + days * DAY_MS);
    await this.db
      .insertInto('invitations')
      .values({ id, code_hash: hashOfCode(code), uses, note, created_at, expires_at })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const made = await this.withId(id);
    if (made.uses !== uses || made.note !== note || made.expiresAt - made.createdAt !== days * DAY_MS)
      throw new Refusal(
        'ID_REUSED',
        'That key was used for another invitation. Send this one under a new key.',
      );
    return { ...made, code };
  }

  async page({ cursor, limit }: InputOf<'invitations'>['query']): Promise<Page<Invitation>> {
    const rows = await this.all()
      .where('number', '<', Number(cursor ?? Number.MAX_SAFE_INTEGER))
      .orderBy('number', 'desc')
      .limit(limit + 1)
      .execute();
    return paged(rows, limit, invitationOf, ({ number }) => String(number));
  }

  async withdraw(id: string): Promise<Invitation> {
    await this.db
      .updateTable('invitations')
      .set({ withdrawn_at: new Date() })
      .where('id', '=', id)
      .where(IS_OPEN)
      .execute();
    return this.withId(id);
  }

  /** Gives the id of the open invitation that has this code, and uses none of it. A miss counts against the address. */
  async find(code: string, address: string): Promise<string> {
    const query = this.db
      .selectFrom('invitations')
      .select(['id', sql<boolean>`${IS_OPEN}`.as('isOpen')])
      .where('code_hash', '=', hashOfCode(code));
    const { id, isOpen } = await this.codes.guess(
      address,
      () => query.executeTakeFirst(),
      FIELD,
      'wrongInvitation',
    );
    if (!isOpen) throw invalidCode(FIELD);
    return id;
  }

  /** Takes one use, unless the transaction is rolled back. Of two that want the last, one is refused. */
  async use(trx: Transaction<GatewayTables>, id: string, accountId: string): Promise<void> {
    const { numUpdatedRows } = await trx
      .updateTable('invitations')
      .set({ used: sql`used + 1` })
      .where('id', '=', id)
      .where(IS_OPEN)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw invalidCode(FIELD);
    await trx.insertInto('invited_accounts').values({ invitation_id: id, account_id: accountId }).execute();
  }

  private async withId(id: string): Promise<Invitation> {
    const row = await this.all().where('id', '=', id).executeTakeFirst();
    if (!row) throw new Refusal('INVITATION_NOT_FOUND', 'There is no such invitation.');
    return invitationOf(row);
  }

  private all(): SelectQueryBuilder<GatewayTables, 'invitations', Row> {
    return this.db
      .selectFrom('invitations')
      .selectAll()
      .select([STATUS.as('status'), JOINED.as('joined')]);
  }
}
