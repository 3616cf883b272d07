import { bannedAmong } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Standings } from '../../members/standing/standings.js';

/** Tells a cash table that is about to deal which of its players are banned. Every gateway answers, from memory. */
@Injectable()
export class BanCalls implements OnApplicationBootstrap {
  constructor(
    private readonly bus: Bus,
    private readonly standings: Standings,
  ) {}

  onApplicationBootstrap(): void {
    this.bus.serve(bannedAmong, (playerIds) =>
      Promise.resolve({ ok: true, value: playerIds.filter((id) => this.standings.isBanned(id)) }),
    );
  }
}
