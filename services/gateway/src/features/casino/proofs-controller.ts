import type { AnswerOf, HedgeEmProof, SpinProof } from '@cardroom/contracts/api';
import { casinoCalls } from '@cardroom/contracts/casino';
import { hedgeEm } from '@cardroom/hedgeem';
import { Bus } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { valueOf } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { Casino } from './casino.js';

@Controller()
export class ProofsController {
  constructor(
    private readonly casino: Casino,
    private readonly bus: Bus,
    private readonly limits: RateLimits,
  ) {}

  @Route('commitHedgeEm')
  async commit(@Ask() { bearer, commandId }: Asked<'commitHedgeEm'>): Promise<AnswerOf<'commitHedgeEm'>> {
    const playerId = bearer.player.id;
    await this.limits.spend('deal', playerId);
    const id = idFrom(commandId);
    await this.casino.command(id, commandId, {
      $case: 'reserve',
      value: { game: hedgeEm.name, ownerId: playerId },
    });
    const root = valueOf(await this.bus.call(casinoCalls.commitment, { id, playerId }));
    return { id, commitment: { deck: 'full', root } };
  }

  @Route('hedgeEmProof')
  async deal(@Ask() { params, bearer }: Asked<'hedgeEmProof'>): Promise<HedgeEmProof> {
    return valueOf(
      await this.bus.call(casinoCalls.hedgeEmProof, { id: params.id, playerId: bearer.player.id }),
    );
  }

  @Route('spinProof')
  async spin(@Ask() { params }: Asked<'spinProof'>): Promise<SpinProof> {
    return valueOf(await this.bus.call(casinoCalls.spinProof, { tableId: params.id, round: params.round }));
  }
}
