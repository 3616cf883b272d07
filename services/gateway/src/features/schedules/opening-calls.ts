import { IN_MAINTENANCE, ok, refuse } from '@cardroom/contracts';
import { mayOpenOnline, roomZoneCall } from '@cardroom/contracts/seating';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { DisabledGames, gamesOf } from '../games/disabled-games.js';
import { RoomState } from '../room/room-state.js';

/** Tells the seating service whether the room offers the event that a template would open, and what day it is there. */
@Injectable()
export class OpeningCalls implements OnApplicationBootstrap {
  constructor(
    private readonly bus: Bus,
    private readonly disabled: DisabledGames,
    private readonly room: RoomState,
    private readonly settings: RoomSettings,
  ) {}

  onApplicationBootstrap(): void {
    this.bus.serve(roomZoneCall, async () => ok({ timeZone: (await this.settings.latest()).timeZone }));
    this.bus.serve(mayOpenOnline, ({ gameType = 'TEXAS_HOLDEM', variants, preset, isScheduled }) => {
      if (isScheduled && this.room.status.maintenance) return IN_MAINTENANCE;
      const refusal = this.disabled.whyNotOffered(...gamesOf(gameType, variants, preset));
      return refusal ? refuse(refusal.code, refusal.message) : ok({});
    });
  }
}
