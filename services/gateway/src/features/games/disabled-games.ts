import { GameName, GameType, type TableView } from '@cardroom/contracts/api';
import { DEFAULT_MIX, MIX_PRESETS } from '@cardroom/contracts/variants';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { StaffDecision, AnnouncedDecision } from '../../base/staff-decision.js';
import { PostgresMirror } from '../../base/postgres-mirror.js';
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

function toldReasonOf({ reason, isReasonShown }: AnnouncedDecision): string {
  return isReasonShown ? reason : 'The staff have closed it.';
}

/** The games that an admin has taken off offer. */
@Injectable()
export class DisabledGames implements OnModuleInit, OnModuleDestroy {
  private decisions = new Map<string, AnnouncedDecision>();
  private readonly listeners: (() => void)[] = [];
  private readonly mirror: PostgresMirror;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    bus: Bus,
    @InjectLogger() logger: Logger,
  ) {
    this.mirror = new PostgresMirror('notice.disabled-games', () => this.read(), bus, logger);
  }

  onModuleInit(): Promise<void> {
    return this.mirror.start();
  }

  onModuleDestroy(): void {
    this.mirror.stop();
  }

  get areNone(): boolean {
    return this.decisions.size === 0;
  }

  get offered(): GameName[] {
    return GameName.options.filter((game) => !this.decisions.has(game));
  }

  get reasons(): Record<string, string> {
    return Object.fromEntries([...this.decisions].map(([game, decree]) => [game, toldReasonOf(decree)]));
  }

  /** As `offered`, but waits for a change that another gateway has just told of. */
  async latestOffered(): Promise<GameName[]> {
    await this.mirror.noticesRead;
    return this.offered;
  }

  /** The listener is called each time the games have been read, whether or not they changed. */
  onRead(listener: () => void): void {
    this.listeners.push(listener);
  }

  decisionOn(game: string): StaffDecision | null {
    const decree = this.decisions.get(game);
    return decree ? { reason: decree.reason, by: decree.by, at: decree.at } : null;
  }

  whyNotOffered(...games: readonly string[]): Refusal | undefined {
    const [decree] = games.flatMap((game) => this.decisions.get(game) ?? []);
    return decree && new Refusal('GAME_DISABLED', `This game is closed just now: ${toldReasonOf(decree)}`);
  }

  mustOffer(...games: readonly string[]): void {
    const refusal = this.whyNotOffered(...games);
    if (refusal) throw refusal;
  }

  async disable(game: string, given: StaffDecision): Promise<void> {
    const decree: AnnouncedDecision = { ...given, isReasonShown: true };
    await this.db
      .insertInto('disabled_games')
      .values({ game, decree })
      .onConflict((conflict) => conflict.column('game').doUpdateSet({ decree }))
      .execute();
    await this.mirror.changed();
  }

  async enable(game: string): Promise<void> {
    await this.db.deleteFrom('disabled_games').where('game', '=', game).execute();
    await this.mirror.changed();
  }

  private async read(): Promise<void> {
    const rows = await this.db.selectFrom('disabled_games').selectAll().execute();
    this.decisions = new Map(rows.map(({ game, decree }) => [game, decree]));
    for (const listener of this.listeners) listener();
  }
}
