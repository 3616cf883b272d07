import { Module } from '@nestjs/common';
import { SeasonsController } from './seasons-controller.js';

@Module({ controllers: [SeasonsController] })
export class SeasonsModule {}
