import { Module } from '@nestjs/common';
import { DisabledGames } from './disabled-games.js';

@Module({
  providers: [DisabledGames],
  exports: [DisabledGames],
})
export class GamesModule {}
