import { isDeepStrictEqual } from 'node:util';
import { isVisitor, type RoomProfile } from '@cardroom/contracts/api';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { admitsAnyone, admitsGuests } from '../../members/admission/admission-rules.js';
import { pathOf } from '../../members/room-settings/logo.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import type { Client } from '../../transport/socket/client.js';
import { ConnectedClients } from '../../transport/socket/connected-clients.js';
import { DisabledGames } from '../games/disabled-games.js';

/** What the room tells of itself, and to whom. Sockets hear of each change. */
@Injectable()
export class RoomProfiles implements OnModuleInit {
  private told: RoomProfile | undefined;

  constructor(
    private readonly settings: RoomSettings,
    private readonly games: DisabledGames,
    private readonly connected: ConnectedClients,
  ) {}

  onModuleInit(): void {
    this.told = this.whole;
    this.settings.onChange(() => this.tellOfChange());
    this.games.onRead(() => this.tellOfChange());
    this.connected.onArrival((client) => {
      if (this.seenBy(client.bearer).inside?.notice) this.tell(client);
    });
  }

  /** As `seenBy`, but waits for a change that another gateway has just told of. */
  async latestFor(bearer: Bearer | undefined): Promise<RoomProfile> {
    await Promise.all([this.settings.latest(), this.games.latestOffered()]);
    return this.seenBy(bearer);
  }

  private seenBy(bearer: Bearer | undefined): RoomProfile {
    const isInside = (bearer !== undefined && !isVisitor(bearer)) || admitsAnyone(this.settings.current);
    if (isInside) return this.whole;
    // A visitor may be sitting at a table of a game that has been closed.
    return { ...this.whole, inside: null, ...(!bearer && { closedGames: {} }) };
  }

  private get whole(): RoomProfile {
    const { current } = this.settings;
    const { name, accent, signUp, tableLinks, notice, timeZone, openTables, clockLinks } = current;
    const inside = { notice, timeZone, openTables, games: this.games.offered, clockLinks };
    return {
      name,
      accent,
      logo: pathOf(this.settings.logo),
      signUp,
      guests: admitsGuests(current),
      tableLinks,
      chatDays: current.chatDays,
      origins: current.origins,
      closedGames: this.games.reasons,
      inside,
    };
  }

  private tellOfChange(): void {
    const { whole } = this;
    if (isDeepStrictEqual(whole, this.told)) return;
    this.told = whole;
    for (const client of this.connected.everyone()) this.tell(client);
  }

  private tell(client: Client): void {
    client.send({ type: 'room_update', ...this.seenBy(client.bearer) });
  }
}
