import { isShared } from '@cardroom/casino';
import { bytesOf } from '@cardroom/contracts';
import { CASINO_LOG } from '@cardroom/contracts/casino';
import { PictureAnswer } from '@cardroom/contracts/topics';
import { Host } from '@cardroom/event-log';
import { LogRuntime, pictureKeyOf } from '@cardroom/service-kit';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Redis } from 'ioredis';
import type { CasinoHost } from './casino-kind.js';

const SAVE_GAP_MS = 1000;
/** Redis may have been wiped, so even a table that has not changed is stored again after this long. */
const SAVED_FOR_MS = 10_000;
const PICTURE_SECONDS = 30 * 24 * 60 * 60;

/** Keeps each shared table's picture in Redis, from where gateways serve it while no casino instance answers. */
@Injectable()
export class StoredPictures implements OnModuleDestroy {
  /** When each state was stored. States are immutable, so a table that is not in here has changed. */
  private readonly savedAtMs = new WeakMap<object, number>();
  private readonly timer = setInterval(() => void this.saveChanged(), SAVE_GAP_MS);

  constructor(
    @Inject(Host) private readonly host: CasinoHost,
    private readonly runtime: LogRuntime,
    private readonly redis: Redis,
  ) {}

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  async saveChanged(): Promise<void> {
    if (this.redis.status !== 'ready') return;
    const saves = [...this.host.residents()].map(async ([id, { table }]) => {
      if (!table || !isShared(table) || (this.savedAtMs.get(table) ?? 0) > Date.now() - SAVED_FOR_MS) return;
      this.savedAtMs.set(table, Date.now());
      await this.save(id).catch(() => this.savedAtMs.delete(table));
    });
    await Promise.all(saves);
  }

  private async save(id: string): Promise<void> {
    const picture = await this.runtime.publishers.get(CASINO_LOG)?.picture(id, 1);
    if (!picture?.ok) return;
    const bytes = Buffer.from(bytesOf(PictureAnswer, picture.value));
    await this.redis.set(pictureKeyOf({ kind: CASINO_LOG, id }), bytes, 'EX', PICTURE_SECONDS);
  }
}
