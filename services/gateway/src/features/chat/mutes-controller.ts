import type { AnswerOf } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { Mutes } from './mutes.js';

@Controller()
export class MutesController {
  constructor(private readonly mutes: Mutes) {}

  @Route('mutes')
  list(@Ask() { bearer, query }: Asked<'mutes'>): Promise<AnswerOf<'mutes'>> {
    return this.mutes.page(bearer.player.id, query.cursor, query.limit);
  }

  @Route('mute')
  async mute(@Ask() { bearer, params }: Asked<'mute'>): Promise<AnswerOf<'mute'>> {
    await this.mutes.mute(bearer.player.id, params.playerId);
    return {};
  }

  @Route('unmute')
  async unmute(@Ask() { bearer, params }: Asked<'unmute'>): Promise<AnswerOf<'unmute'>> {
    await this.mutes.unmute(bearer.player.id, params.playerId);
    return {};
  }
}
