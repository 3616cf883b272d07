import { Global, Module } from '@nestjs/common';
import { LogoController } from './logo-controller.js';
import { RoomSettings } from './room-settings.js';

/** It is global because most features obey one setting or another. */
@Global()
@Module({
  controllers: [LogoController],
  providers: [RoomSettings],
  exports: [RoomSettings],
})
export class RoomSettingsModule {}
