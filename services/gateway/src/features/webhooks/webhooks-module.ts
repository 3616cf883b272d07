import { Module } from '@nestjs/common';
import { Deliveries } from './deliveries.js';
import { Feeds } from './feeds.js';
import { Payloads } from './payloads.js';
import { Sender } from './sender.js';
import { WebhookDuty } from './webhook-duty.js';
import { WebhooksController } from './webhooks-controller.js';
import { Webhooks } from './webhooks.js';

@Module({
  controllers: [WebhooksController],
  providers: [Deliveries, Feeds, Payloads, Sender, WebhookDuty, Webhooks],
  exports: [Payloads],
})
export class WebhooksModule {}
