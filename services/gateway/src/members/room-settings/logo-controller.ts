import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Refusal } from '../../base/refusal.js';
import { LOGO_PATH } from './logo.js';
import { RoomSettings } from './room-settings.js';

/** The logo is one of the pages' files: the sign-in page shows it to anyone. */
@Controller()
export class LogoController {
  constructor(private readonly settings: RoomSettings) {}

  @Get(LOGO_PATH)
  async logo(@Query('v') digest: unknown, @Res() reply: FastifyReply): Promise<void> {
    await this.settings.latest();
    const { logo } = this.settings;
    if (!logo) throw new Refusal('NOT_FOUND', 'The room has no logo.');
    await reply
      .type(logo.mediaType)
      .header('cache-control', digest === logo.digest ? 'max-age=31536000, immutable' : 'no-store')
      .send(logo.image);
  }
}
