import { type AnswerOf, GameName } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { DisabledGames } from '../games/disabled-games.js';
import { GameSwitches } from './game-switches.js';

@Controller()
export class GamesController {
  constructor(
    private readonly games: DisabledGames,
    private readonly switches: GameSwitches,
  ) {}

  @Route('gameSwitches')
  list(): AnswerOf<'gameSwitches'> {
    const items = GameName.options.map((game) => ({ game, disabled: this.games.decreeOn(game) }));
    return { items, nextCursor: null };
  }

  @Route('disableGame')
  async disable(@Ask() { params, body, bearer }: Asked<'disableGame'>): Promise<AnswerOf<'disableGame'>> {
    await this.switches.disable(params.game, body.reason, bearer);
    return {};
  }

  @Route('enableGame')
  async enable(@Ask() { params, bearer }: Asked<'enableGame'>): Promise<AnswerOf<'enableGame'>> {
    await this.switches.enable(params.game, bearer);
    return {};
  }
}
