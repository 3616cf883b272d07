import { createHmac } from 'node:crypto';
import { type AnswerOf, type Invitation, JOINED_SHOWN_MAX, type Page } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { Kysely, type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { idFrom } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { AdminLog } from '../admin-log/admin-log.js';
import { codeFrom, hashOfCode } from '../codes/code-text.js';
import { IS_OPEN, STATUS } from './invitation-status.js';

const DAY_MS = 24 * 60 * 60 * 1000;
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
@Controller()
export class InvitationsController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly log: AdminLog,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  /** The code is derived from the command's id, so that a repeat of the request is given the same one. */
  @Route('invite')
  async make(@Ask() { body, commandId }: Asked<'invite'>): Promise<AnswerOf<'invite'>> {
    const { uses = 1, days = 14, note = null } = body;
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
    await this.log.add(commandId, { id });
    return { ...made, code };
  }

  @Route('invitations')
  async list(@Ask() { query: { cursor, limit } }: Asked<'invitations'>): Promise<Page<Invitation>> {
    const rows = await this.all()
      .where('number', '<', Number(cursor ?? Number.MAX_SAFE_INTEGER))
      .orderBy('number', 'desc')
      .limit(limit + 1)
      .execute();
    return paged(rows, limit, invitationOf, ({ number }) => String(number));
  }

  @Route('withdrawInvitation')
  async withdraw(@Ask() { params: { id } }: Asked<'withdrawInvitation'>): Promise<Invitation> {
    await this.db
      .updateTable('invitations')
      .set({ withdrawn_at: new Date() })
      .where('id', '=', id)
      .where(IS_OPEN)
      .execute();
    return this.withId(id);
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
