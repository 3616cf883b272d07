import { Module } from '@nestjs/common';
import { AccountsModule } from '../../members/accounts/accounts-module.js';
import { ChatModule } from '../chat/chat-module.js';
import { GamesModule } from '../games/games-module.js';
import { RoomModule } from '../room/room-module.js';
import { EmptyTables } from './empty-tables.js';
import { TableAccess } from './table-access.js';
import { Lobby } from './lobby.js';
import { OpeningRule } from './opening-rule.js';
import { TableMessages } from './table-messages.js';
import { TablesController } from './tables-controller.js';
import { Tables } from './tables.js';

@Module({
  imports: [AccountsModule, ChatModule, GamesModule, RoomModule],
  controllers: [TablesController],
  providers: [EmptyTables, TableAccess, Lobby, OpeningRule, TableMessages, Tables],
  exports: [TableAccess, Lobby, OpeningRule, Tables],
})
export class TablesModule {}
