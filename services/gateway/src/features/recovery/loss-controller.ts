import { projectionCalls, wakeOpenCall } from '@cardroom/contracts';
import { GameLogName, type Loss } from '@cardroom/contracts/api';
import { Bus, pictureKeyOf } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { Redis } from 'ioredis';
import { Refusal, valueOf } from '../../base/refusal.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { RoomState } from '../room/room-state.js';

const PATIENCE = { timeoutMs: 4.5 * 60 * 1000 };
const ACCEPTED =
  'Some records were lost. Every game was closed, and its chips went back to the wallets. Check that recent bans, breaks and limits still stand.';

@Controller()
export class LossController {
  constructor(
    private readonly bus: Bus,
    private readonly forwarding: Forwarding,
    private readonly redis: Redis,
    private readonly room: RoomState,
  ) {}

  /** The wallet's transaction comes last and lifts the halt, so a call that is cut short can simply be made again. */
  @Route('acceptLoss')
  async accept(@Ask() asked: Asked<'acceptLoss'>): Promise<Loss> {
    const shown = await this.forwarding
      .send('loss', { ...asked, body: undefined })
      .catch((error: unknown) => {
        if (!(error instanceof Refusal && error.code === 'LOSS_NOT_FOUND')) throw error;
      });
    // Only an acceptance that will go through is prepared for. The wallet refuses any other, or repeats its earlier
    // answer.
    if (shown?.id === asked.body.id && shown.obstacle === null) await this.forgetWhatWasLost();
    const loss = await this.forwarding.send('acceptLoss', asked);
    await this.room.askWallet();
    return loss;
  }

  private async forgetWhatWasLost(): Promise<void> {
    await this.room.beginMaintenance(ACCEPTED);
    for await (const keys of this.redis.scanStream({
      match: pictureKeyOf({ kind: '*', id: '*' }),
    }) as AsyncIterable<string[]>)
      if (keys.length > 0) await this.redis.unlink(keys);
    await Promise.all(
      GameLogName.options.map(async (log) => {
        valueOf(await this.bus.call(wakeOpenCall(log), {}, PATIENCE));
        const rebuilt = await this.bus.call(projectionCalls(log).rebuild, {}, PATIENCE);
        if (!rebuilt.ok && rebuilt.refusal.code !== 'STILL_REBUILDING') valueOf(rebuilt);
      }),
    );
  }
}
