import { tableLog } from '@cardroom/contracts/table-service';
import { Keyring, Log } from '@cardroom/event-log';
import { Hosting } from '@cardroom/service-kit';
import { Module } from '@nestjs/common';
import { AccountsModule } from '../../members/accounts/accounts-module.js';
import { ChatModule } from '../chat/chat-module.js';
import { GamesModule } from '../games/games-module.js';
import { RoomModule } from '../room/room-module.js';
import { Invitations } from './invitations.js';
import { Lobby } from './lobby.js';
import { OpeningRule } from './opening-rule.js';
import { TableChannels } from './table-channels.js';
import { TableMessages } from './table-messages.js';
import { TablesController } from './tables-controller.js';
import { Tables } from './tables.js';

@Module({
  imports: [AccountsModule, ChatModule, GamesModule, RoomModule],
  controllers: [TablesController],
  providers: [
    {
      provide: Log,
      inject: [Hosting, Keyring],
      useFactory: (hosting: Hosting, keyring: Keyring) => hosting.openLog(tableLog, keyring),
    },
    Invitations,
    Lobby,
    OpeningRule,
    TableChannels,
    TableMessages,
    Tables,
  ],
  exports: [Invitations, Lobby, TableChannels, Tables],
})
export class TablesModule {}
