import type { NewRecurrence, Schedule, SchedulePreview } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';

/** Gives a new rule the room's time zone, which the seating service does not know, unless it names its own. */
@Controller()
export class SchedulesController {
  constructor(
    private readonly forwarding: Forwarding,
    private readonly settings: RoomSettings,
  ) {}

  @Route('createSchedule')
  async create(@Ask() asked: Asked<'createSchedule'>): Promise<Schedule> {
    return this.forwarding.send('createSchedule', { ...asked, body: await this.zoned(asked.body) });
  }

  @Route('previewSchedule')
  async preview(@Ask() asked: Asked<'previewSchedule'>): Promise<SchedulePreview> {
    const body = asked.body.scheduleId ? asked.body : await this.zoned(asked.body);
    return this.forwarding.send('previewSchedule', { ...asked, body });
  }

  private async zoned<Body extends { rule: NewRecurrence }>(body: Body): Promise<Body> {
    const timeZone = body.rule.timeZone ?? (await this.settings.latest()).timeZone;
    return { ...body, rule: { ...body.rule, timeZone } };
  }
}
