import { type AnswerOf, GameName, GameType } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { decreeIn } from '../../base/decree.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { DisabledGames } from '../games/disabled-games.js';
import { PausedTables } from './paused-tables.js';

@Controller()
export class GamesController {
  constructor(
    private readonly games: DisabledGames,
    private readonly paused: PausedTables,
  ) {}

  @Route('gameSwitches')
  list(): AnswerOf<'gameSwitches'> {
    const items = GameName.options.map((game) => ({ game, disabled: this.games.decreeOn(game) }));
    return { items, nextCursor: null };
  }

  @Route('disableGame')
  async disable(@Ask() asked: Asked<'disableGame'>): Promise<AnswerOf<'disableGame'>> {
    await this.games.disable(asked.params.game, decreeIn(asked));
    const poker = GameType.safeParse(asked.params.game);
    if (poker.success) await this.paused.pauseAllOf(poker.data, asked.bearer);
    return {};
  }

  @Route('enableGame')
  async enable(@Ask() { params, bearer }: Asked<'enableGame'>): Promise<AnswerOf<'enableGame'>> {
    await this.games.enable(params.game);
    await this.paused.resumeThoseOnOffer(bearer);
    return {};
  }
}
