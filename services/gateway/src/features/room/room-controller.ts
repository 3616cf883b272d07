import type { Room, RoomStatus } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { freeChipsOf, type GatewayConfig, InjectConfig } from '../../base/config.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { RoomState } from './room-state.js';

@Controller()
export class RoomController {
  constructor(
    private readonly state: RoomState,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  @Route('room')
  room(): Room {
    const { config } = this;
    const offered = { mode: config.mode, bots: config.botKey !== undefined, freeChips: freeChipsOf(config) };
    return { ...offered, ...this.state.status };
  }

  @Route('beginMaintenance')
  async beginMaintenance(@Ask() { body }: Asked<'beginMaintenance'>): Promise<RoomStatus> {
    await this.state.beginMaintenance(body.reason);
    return this.state.status;
  }

  @Route('endMaintenance')
  async endMaintenance(): Promise<RoomStatus> {
    await this.state.endMaintenance();
    return this.state.status;
  }
}
