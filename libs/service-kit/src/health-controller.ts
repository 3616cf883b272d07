import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Health, type HealthReport, type Scope } from './health.js';
import { pacing } from './pacing.js';

const ANSWERS_A_PASS = 8;

@Controller('health')
export class HealthController {
  /**
   * Spreads the replies out. Hundreds of callers may share one report, and writing to all at once would hold up play.
   */
  private readonly pace = pacing(ANSWERS_A_PASS);

  constructor(private readonly health: Health) {}

  @Get('live')
  live(): Pick<HealthReport, 'status'> {
    return { status: 'ok' };
  }

  @Get('ready')
  async ready(@Res() reply: FastifyReply): Promise<void> {
    await this.answer(reply, 'own');
  }

  @Get()
  async all(@Res() reply: FastifyReply): Promise<void> {
    await this.answer(reply, 'all');
  }

  private async answer(reply: FastifyReply, scope: Scope): Promise<void> {
    const report = await this.health.report(scope);
    await this.pace();
    await reply.status(report.status === 'ok' ? 200 : 503).send(report);
  }
}
