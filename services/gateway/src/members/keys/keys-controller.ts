import type { AnswerOf, ApiKey, Page } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { AdminLog } from '../admin-log/admin-log.js';
import { SessionUse } from '../sessions/session-use.js';
import { ApiKeys } from './api-keys.js';

@Controller()
export class KeysController {
  constructor(
    private readonly keys: ApiKeys,
    private readonly use: SessionUse,
    private readonly log: AdminLog,
  ) {}

  @Route('createKey')
  async make(@Ask() { body, bearer, commandId }: Asked<'createKey'>): Promise<AnswerOf<'createKey'>> {
    const made = await this.keys.make(body, bearer, commandId);
    await this.log.add(commandId, { id: made.id, playerId: made.player?.id });
    return made;
  }

  @Route('keys')
  async list(@Ask() { query }: Asked<'keys'>): Promise<Page<ApiKey>> {
    // An admin who has just tried a key looks here to see that it was used.
    await this.use.store();
    return this.keys.page(query);
  }

  @Route('changeKey')
  async change(@Ask() { params, body, commandId }: Asked<'changeKey'>): Promise<ApiKey> {
    const changed = await this.keys.setPaused(params.id, body.isPaused);
    await this.log.add(commandId, { name: changed.name, playerId: changed.player?.id });
    return changed;
  }

  @Route('revokeKey')
  async revoke(@Ask() { params, query, commandId }: Asked<'revokeKey'>): Promise<ApiKey> {
    const revoked = await this.keys.revoke(params.id, query);
    await this.log.add(commandId, { name: revoked.name, playerId: revoked.player?.id });
    return revoked;
  }
}
