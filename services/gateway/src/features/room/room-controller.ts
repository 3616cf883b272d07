import type { Room, RoomStatus } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { freeChipsOf, type GatewayConfig, InjectConfig } from '../../base/config.js';
import { SignUpGate } from '../../members/admission/sign-up-gate.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { RoomProfiles } from './room-profiles.js';
import { RoomState } from './room-state.js';

@Controller()
export class RoomController {
  constructor(
    private readonly state: RoomState,
    private readonly profiles: RoomProfiles,
    private readonly gate: SignUpGate,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  @Route('room')
  async room(@Ask() { token }: Asked<'room'>): Promise<Room> {
    const { config } = this;
    const offered = { mode: config.mode, bots: config.botKey !== undefined, freeChips: freeChipsOf(config) };
    const bearer = await this.gate.bearerOf(token);
    const profile = await this.profiles.latestFor(bearer);
    const { maintenance, ...status } = this.state.status;
    const isToldWhy = bearer !== undefined || profile.inside !== null;
    return {
      ...offered,
      publicUrl: config.publicUrl ?? null,
      ...profile,
      ...status,
      maintenance: maintenance && !isToldWhy ? { ...maintenance, reason: '' } : maintenance,
    };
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
