import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { RoomSettings } from './room-settings.js';

/** The web client's `--ground` and `--brass`. */
const GROUND = '#0c1315';
const BRASS = '#e6bd6a';

const ICONS = [
  { src: '/icons/192.png', sizes: '192x192', type: 'image/png' },
  { src: '/icons/512.png', sizes: '512x512', type: 'image/png' },
  { src: '/icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
];

/** Lets a phone install the web client. A browser asks without a token, so it tells only what the sign-in page shows. */
@Controller()
export class ManifestController {
  constructor(private readonly settings: RoomSettings) {}

  @Get('/manifest.webmanifest')
  async manifest(@Res() reply: FastifyReply): Promise<void> {
    const { name, accent } = await this.settings.latest();
    await reply
      .type('application/manifest+json')
      .header('cache-control', 'no-cache')
      .send({
        id: '/',
        name,
        short_name: name,
        start_url: '/',
        scope: '/',
        display: 'standalone',
        theme_color: accent ?? BRASS,
        background_color: GROUND,
        icons: ICONS,
      });
  }
}
