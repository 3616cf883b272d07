import { GameName, GameType, type TableView } from '@cardroom/contracts/api';
import { DEFAULT_MIX, MIX_PRESETS } from '@cardroom/contracts/variants';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { Decree, ToldDecree } from '../../base/decree.js';
import { Followed } from '../../base/followed.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';

/** A table's game and, in a mix, each of its variants. A mix that names none has its preset's, or the default ones. */
export function gamesOf(gameType: string, variants: readonly string[] = [], preset?: string): string[] {
  if (gameType !== GameType.enum.MIXED_GAME) return [gameType];
  const byDefault =
    Object.entries(MIX_PRESETS).find(([name]) => name === preset)?.[1].variants ?? DEFAULT_MIX;
  return [gameType, ...(variants.length > 0 ? variants : byDefault)];
}

export function gamesAt({ settings, mixedGame }: TableView): string[] {
  return gamesOf(settings.gameType, mixedGame?.variants);
}

function toldReasonOf({ reason, isReasonShown }: ToldDecree): string {
  return isReasonShown ? reason : 'The staff have closed it.';
}

/** The games that an admin has taken off offer. */
@Injectable()
export class DisabledGames implements OnModuleInit, OnModuleDestroy {
  private decrees = new Map<string, ToldDecree>();
  private readonly listeners: (() => void)[] = [];
  private readonly followed: Followed;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    bus: Bus,
    @InjectLogger() logger: Logger,
  ) {
    this.followed = new Followed('notice.disabled-games', () => this.read(), bus, logger);
  }

  onModuleInit(): Promise<void> {
    return this.followed.start();
  }

  onModuleDestroy(): void {
    this.followed.stop();
  }

  get areNone(): boolean {
    return this.decrees.size === 0;
  }

  get offered(): GameName[] {
    return GameName.options.filter((game) => !this.decrees.has(game));
  }

  get reasons(): Record<string, string> {
    return Object.fromEntries([...this.decrees].map(([game, decree]) => [game, toldReasonOf(decree)]));
  }

  /** As `offered`, but waits for a change that another gateway has just told of. */
  async latestOffered(): Promise<GameName[]> {
    await this.followed.noticesRead;
    return this.offered;
  }

  /** The listener is called each time the games have been read, whether or not they changed. */
  onRead(listener: () => void): void {
    this.listeners.push(listener);
  }

  decreeOn(game: string): Decree | null {
    const decree = this.decrees.get(game);
    return decree ? { reason: decree.reason, by: decree.by, at: decree.at } : null;
  }

  whyNotOffered(...games: readonly string[]): Refusal | undefined {
    const [decree] = games.flatMap((game) => this.decrees.get(game) ?? []);
    return decree && new Refusal('GAME_DISABLED', `This game is closed just now: ${toldReasonOf(decree)}`);
  }

  mustOffer(...games: readonly string[]): void {
    const refusal = this.whyNotOffered(...games);
    if (refusal) throw refusal;
  }

  async disable(game: string, given: Decree): Promise<void> {
    const decree: ToldDecree = { ...given, isReasonShown: true };
    await this.db
      .insertInto('disabled_games')
      .values({ game, decree })
      .onConflict((conflict) => conflict.column('game').doUpdateSet({ decree }))
      .execute();
    await this.followed.changed();
  }

  async enable(game: string): Promise<void> {
    await this.db.deleteFrom('disabled_games').where('game', '=', game).execute();
    await this.followed.changed();
  }

  private async read(): Promise<void> {
    const rows = await this.db.selectFrom('disabled_games').selectAll().execute();
    this.decrees = new Map(rows.map(({ game, decree }) => [game, decree]));
    for (const listener of this.listeners) listener();
  }
}
