import { Module } from '@nestjs/common';
import { HandLinksController } from './hand-links-controller.js';
import { HandLinks } from './hand-links.js';

@Module({ controllers: [HandLinksController], providers: [HandLinks] })
export class HandLinksModule {}
