import { randomBytes } from 'node:crypto';
import { Keyring } from '@cardroom/event-log';
import { Injectable } from '@nestjs/common';
import { Kysely, type Selectable, type Transaction } from 'kysely';
import { idFrom } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { stepOf } from './totp.js';

const SECRET_BYTES = 20;
const GUESS_LIMITS = ['oneTimeCode', 'oneTimeCodeInDay'] as const;
const FIELD = { field: 'oneTimeCode' };

export type SecondFactor = Selectable<GatewayTables['second_factors']>;

/** A request that carries a one-time code. A route's `Asked` is one. */
export interface CodeRequest {
  readonly body: { readonly oneTimeCode?: string };
  readonly address: string;
  readonly commandId: string;
}

function alreadyOn(): Refusal {
  return new Refusal('SECOND_FACTOR_ON', 'This account has a second factor. Turn that one off first.');
}

/**
 * Authenticators' secrets, and the codes made from them. A secret is sealed under the hole keys, which can be rotated,
 * and not under the token secret, which an operator changes to end every session.
 */
@Injectable()
export class SecondFactors {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly keyring: Keyring,
    private readonly limits: RateLimits,
  ) {}

  /** The account's second factor, confirmed or not. */
  of(accountId: string): Promise<SecondFactor | undefined> {
    return this.db
      .selectFrom('second_factors')
      .selectAll()
      .where('account_id', '=', accountId)
      .executeTakeFirst();
  }

  async isOn(accountId: string): Promise<boolean> {
    return Boolean((await this.of(accountId))?.confirmed_at);
  }

  /** A new secret, in place of one that was never confirmed. A repeated request gets the same one. */
  async begin(account_id: string, commandId: string): Promise<Uint8Array> {
    const used_under = idFrom(commandId);
    const earlier = await this.of(account_id);
    if (earlier?.used_under === used_under && !earlier.confirmed_at) return this.secretOf(earlier);
    const secret = randomBytes(SECRET_BYTES);
    const { keyId: key_id, nonce, ciphertext } = this.keyring.seal('hole', secret, placeOf(account_id));
    const row = { account_id, key_id, nonce, ciphertext, used_under, used_step: 0 };
    const stored = await this.db
      .insertInto('second_factors')
      .values(row)
      .onConflict((conflict) =>
        conflict.column('account_id').doUpdateSet(row).where('second_factors.confirmed_at', 'is', null),
      )
      .returning('account_id')
      .executeTakeFirst();
    if (!stored) throw alreadyOn();
    return secret;
  }

  /** Refuses unless the secret is still the one whose code was taken. */
  async confirm(trx: Transaction<GatewayTables>, { account_id, nonce }: SecondFactor): Promise<void> {
    const { numUpdatedRows } = await trx
      .updateTable('second_factors')
      .set({ confirmed_at: new Date() })
      .where('account_id', '=', account_id)
      .where('nonce', '=', nonce)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw wrongCode();
  }

  /** Removes the account's second factor, and returns whether it had been confirmed. */
  async remove(db: Kysely<GatewayTables>, accountId: string): Promise<boolean> {
    const removed = await db
      .deleteFrom('second_factors')
      .where('account_id', '=', accountId)
      .returning('confirmed_at')
      .executeTakeFirst();
    await this.forgetGuesses(accountId);
    return Boolean(removed?.confirmed_at);
  }

  /**
   * Checks and uses up the request's one-time code if the account needs one, and returns whether it did. Call it
   * only after another proof, or strangers' guesses could lock the owner out.
   */
  async mustPass(accountId: string, request: CodeRequest): Promise<boolean> {
    const factor = await this.of(accountId);
    if (!factor?.confirmed_at) return false;
    await this.take(factor, request);
    return true;
  }

  /** Uses up a code. Of two requests that bring it at once, to whichever gateways, one is refused. */
  async take(
    factor: SecondFactor,
    { body: { oneTimeCode }, address, commandId }: CodeRequest,
  ): Promise<void> {
    if (oneTimeCode === undefined)
      throw new Refusal('ONE_TIME_CODE_NEEDED', 'Give the code that your authenticator app shows.', FIELD);
    // A guess is counted before it is judged, so that guesses made at once cannot pass the limit together.
    for (const limit of GUESS_LIMITS) await this.limits.spend(limit, factor.account_id);
    const step = stepOf(this.secretOf(factor), oneTimeCode, Date.now());
    if (step === undefined) throw wrongCode();
    // A key such as "1" can be guessed, so a repeat must come from the same address.
    const used_under = idFrom(`${address} ${commandId}`);
    const { numUpdatedRows } = await this.db
      .updateTable('second_factors')
      .set({ used_step: step, used_under })
      .where('account_id', '=', factor.account_id)
      .where((eb) => eb('used_step', '<', step).or(eb.and({ used_step: step, used_under })))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw wrongCode();
    await this.forgetGuesses(factor.account_id);
  }

  private async forgetGuesses(accountId: string): Promise<void> {
    for (const limit of GUESS_LIMITS) await this.limits.forget(limit, accountId);
  }

  private secretOf({ account_id, key_id: keyId, nonce, ciphertext }: SecondFactor): Uint8Array {
    const secret = this.keyring.open({ keyId, nonce, ciphertext }, placeOf(account_id));
    if (!secret)
      throw new Error(`A second factor is sealed under ${keyId}, which is no key of the gateway's.`);
    return secret;
  }
}

function placeOf(accountId: string): string {
  return `second-factor/${accountId}`;
}

function wrongCode(): Refusal {
  return new Refusal('WRONG_ONE_TIME_CODE', 'That code is wrong or has been used. Try the next one.', FIELD);
}
