import { type AnswerOf, GameName } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Refusal } from '../../base/refusal.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { DisabledGames } from '../games/disabled-games.js';
import { GameSwitches } from './game-switches.js';

@Controller()
export class GamesController {
  constructor(
    private readonly games: DisabledGames,
    private readonly switches: GameSwitches,
    private readonly forwarding: Forwarding,
  ) {}

  @Route('gameSwitches')
  list(): AnswerOf<'gameSwitches'> {
    const items = GameName.options.map((game) => ({ game, disabled: this.games.decisionOn(game) }));
    return { items, nextCursor: null };
  }

  @Route('disableGame')
  async disable(@Ask() asked: Asked<'disableGame'>): Promise<AnswerOf<'disableGame'>> {
    const { params, body, bearer } = asked;
    await this.mustExist(asked);
    await this.switches.disable(params.game, body.reason, bearer);
    return {};
  }

  @Route('enableGame')
  async enable(@Ask() asked: Asked<'enableGame'>): Promise<AnswerOf<'enableGame'>> {
    await this.mustExist(asked);
    await this.switches.enable(asked.params.game, asked.bearer);
    return {};
  }

  /** The casino may run a game that the contract does not name. */
  private async mustExist({
    params: { game },
    bearer,
    commandId,
  }: Omit<Asked<'enableGame'>, 'body'>): Promise<void> {
    if (GameName.safeParse(game).success || this.games.decisionOn(game)) return;
    const request = { params: undefined, query: undefined, body: undefined, bearer, commandId };
    const { items } = await this.forwarding.send('casinoGames', request);
    if (items.some((each) => each.game === game)) return;
    throw new Refusal('INVALID_INPUT', `game: Give one of ${GameName.options.join(', ')}.`, {
      field: 'game',
    });
  }
}
