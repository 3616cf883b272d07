import { Module } from '@nestjs/common';
import { Codes } from './codes.js';

@Module({ providers: [Codes], exports: [Codes] })
export class CodesModule {}
