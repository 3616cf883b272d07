import type { Standing } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Kysely } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { IS_KEPT } from '../../members/staff/account-records.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';

/** Lets a live entrant be linked only to a person's account, which the seating service cannot check. */
@Controller()
export class EntrantLinksController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly forwarding: Forwarding,
  ) {}

  @Route('enterPlayer')
  async enter(@Ask() asked: Asked<'enterPlayer'>): Promise<Standing> {
    const { accountId } = asked.body;
    if (accountId) await this.mustBePerson(accountId);
    return this.forwarding.send('enterPlayer', asked);
  }

  @Route('changeEntrant')
  async change(@Ask() asked: Asked<'changeEntrant'>): Promise<Standing> {
    const { accountId } = asked.body;
    const erasedId = accountId === undefined ? undefined : await this.erasedOwnerOf(asked.params.playerId);
    // Unlinked, they would be in a season's standings under the name that was typed.
    if (erasedId !== undefined && accountId !== erasedId)
      throw new Refusal(
        'ACCOUNT_ERASED',
        "This player's account is erased, so their link cannot be changed.",
        {
          field: 'accountId',
        },
      );
    // An online standing that is sent back as it was read has the player's own id here, and that may be a bot's.
    if (accountId && accountId !== (erasedId ?? asked.params.playerId)) await this.mustBePerson(accountId);
    return this.forwarding.send('changeEntrant', asked);
  }

  private async erasedOwnerOf(entrantId: string): Promise<string | undefined> {
    const account = await this.db
      .selectFrom('erased_entrants')
      .innerJoin('accounts', 'accounts.id', 'account_id')
      .select('account_id')
      .where('entrant_id', '=', entrantId)
      .where((row) => row.not(IS_KEPT))
      .executeTakeFirst();
    return account?.account_id;
  }

  private async mustBePerson(id: string): Promise<void> {
    const account = await this.db
      .selectFrom('accounts')
      .select('is_bot')
      .where('id', '=', id)
      .where(IS_KEPT)
      .executeTakeFirst();
    const field = 'accountId';
    if (!account) throw new Refusal('ACCOUNT_NOT_FOUND', 'There is no such member.', { field });
    if (account.is_bot)
      throw new Refusal('BOT_ACCOUNT', 'A live player cannot be linked to a bot.', { field });
  }
}
