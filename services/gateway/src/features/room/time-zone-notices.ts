import { TIME_ZONE_SUBJECT } from '@cardroom/contracts';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { RoomSettings } from '../../members/room-settings/room-settings.js';

const TELL_EVERY_MS = 2000;

/** Tells the other services the room's time zone: on a change, and again and again for one that has just started. */
@Injectable()
export class TimeZoneNotices implements OnModuleInit, OnModuleDestroy {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly settings: RoomSettings,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const tell = (): void => {
      if (!this.bus.nats.isClosed()) this.bus.nats.publish(TIME_ZONE_SUBJECT, this.settings.current.timeZone);
    };
    this.settings.onChange(tell);
    this.timer = setInterval(tell, TELL_EVERY_MS);
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }
}
