import { isSiteOnly, isStaff } from '@cardroom/contracts/api';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { Kysely, sql, type Transaction } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Bearers } from '../../transport/bearers.js';
import { isLoopback } from '../../transport/http/client-address.js';
import { hashOfCode } from '../codes/code-text.js';
import { Codes, invalidCode } from '../codes/codes.js';
import { RoomSettings } from '../room-settings/room-settings.js';
import { admitsGuests } from './admission-rules.js';
import { IS_OPEN } from './invitation-status.js';

const FIELD = 'invitation';

/** Permission to open an account. No invitation or limit is used up until `SignUpGate.admit` takes it. */
export interface Pass {
  readonly invitationId?: string;
  /** The address against whose limit the new account counts. */
  readonly countedAt?: string;
  readonly isVisitor?: boolean;
}

/** Who may open an account. Ask it before looking at a name, so that a stranger cannot learn who is a member. */
@Injectable()
export class SignUpGate {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly settings: RoomSettings,
    private readonly codes: Codes,
    private readonly bearers: Bearers,
    private readonly limits: RateLimits,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  /** The caller of a route that is open to anyone. A token that does not work, or a site's key, counts as no caller. */
  async bearerOf(token: string | undefined): Promise<Bearer | undefined> {
    if (token === undefined) return undefined;
    const bearer = await this.bearers.verify(token).catch((error: unknown) => {
      if (error instanceof Refusal) return undefined;
      throw error;
    });
    return bearer && isSiteOnly(bearer) ? undefined : bearer;
  }

  /** An admin may open an account for someone whatever the settings. Other staff are only free of the limit. */
  async forMember(
    invitation: string | undefined,
    address: string,
    bearer: Bearer | undefined,
  ): Promise<Pass> {
    if (bearer && hasRole(bearer, 'admin') && invitation === undefined) return {};
    const pass = await this.forJoining(invitation, address);
    return pass.invitationId !== undefined || (bearer && isStaff(bearer)) ? pass : this.counted(address);
  }

  /** For a guest who becomes a member. Their account was counted when it was opened. */
  async forJoining(invitation: string | undefined, address: string): Promise<Pass> {
    const { signUp } = await this.settings.latest();
    if (signUp === 'closed') throw new Refusal('SIGN_UP_CLOSED', 'This room is not taking new members.');
    if (invitation !== undefined) return { invitationId: await this.findInvitation(invitation, address) };
    if (signUp === 'open') return {};
    throw new Refusal('INVITATION_REQUIRED', 'This room is by invitation. Ask its staff for one.', {
      field: FIELD,
    });
  }

  async forGuest(address: string): Promise<Pass> {
    if (!admitsGuests(await this.settings.latest()))
      throw new Refusal('NO_GUESTS', 'This room does not take guests. Sign in as a member.');
    return this.counted(address);
  }

  /** For a user of a sign-in provider whose users are all let in. */
  forVouched(address: string): Promise<Pass> {
    return this.counted(address);
  }

  /** For someone whose table's link has been checked. */
  async forVisitor(address: string): Promise<Pass> {
    return { ...(await this.counted(address)), isVisitor: true };
  }

  /** Call it in the transaction that makes the account, once the name is known to be free: a refusal then costs nothing. */
  async admit(trx: Transaction<GatewayTables>, pass: Pass, accountId: string): Promise<void> {
    if (pass.invitationId !== undefined) await this.useInvitation(trx, pass.invitationId, accountId);
    if (pass.countedAt !== undefined) await this.limits.spend('signUp', pass.countedAt);
  }

  /** Each try costs a password's hash and tells whether a name is free, so tries have a wide limit of their own. */
  private async counted(address: string): Promise<Pass> {
    if (this.config.mode === 'demo' && isLoopback(address)) return {};
    await this.limits.mustHaveLeft('signUp', address);
    await this.limits.spend('signUpTry', address);
    return { countedAt: address };
  }

  /** Gives the id of the open invitation that has this code, and uses none of it. A miss counts against the address. */
  private async findInvitation(code: string, address: string): Promise<string> {
    const query = this.db
      .selectFrom('invitations')
      .select(['id', sql<boolean>`${IS_OPEN}`.as('isOpen')])
      .where('code_hash', '=', hashOfCode(code));
    const found = await this.codes.guess(address, () => query.executeTakeFirst(), FIELD, 'wrongInvitation');
    if (!found.isOpen) throw invalidCode(FIELD);
    return found.id;
  }

  /** Takes one use, unless the transaction is rolled back. Of two that want the last, one is refused. */
  private async useInvitation(trx: Transaction<GatewayTables>, id: string, accountId: string): Promise<void> {
    const { numUpdatedRows } = await trx
      .updateTable('invitations')
      .set({ used: sql`used + 1` })
      .where('id', '=', id)
      .where(IS_OPEN)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw invalidCode(FIELD);
    await trx.insertInto('invited_accounts').values({ invitation_id: id, account_id: accountId }).execute();
  }
}
