import type { AnswerOf, Page, Standing, TournamentView } from '@cardroom/contracts/api';
import { type Newcomer, seatingCalls } from '@cardroom/contracts/seating';
import { Controller } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { type About, type Command, Seating } from './seating.js';

function newcomer({ params, commandId }: About, name: string, at: number): Newcomer {
  return { id: idFrom(`${params.id}/${at}/${commandId}`), name };
}

@Controller()
export class EntrantsController {
  constructor(private readonly seating: Seating) {}

  @Route('standings')
  standings(@Ask() { params, query }: Asked<'standings'>): Promise<Page<Standing>> {
    return this.seating.ask(seatingCalls.standings, { ...params, ...query });
  }

  @Route('tournamentPlayers')
  list(@Ask() { params, query }: Asked<'tournamentPlayers'>): Promise<Page<Standing>> {
    return this.seating.ask(seatingCalls.players, { ...params, ...query });
  }

  @Route('tournamentPlayer')
  one(@Ask() { params }: Asked<'tournamentPlayer'>): Promise<Standing> {
    return this.seating.ask(seatingCalls.player, params);
  }

  @Route('enterPlayer')
  enter(@Ask() asked: Asked<'enterPlayer'>): Promise<Standing> {
    const player = newcomer(asked, asked.body.name, 0);
    const params = { ...asked.params, playerId: player.id };
    return this.change({ ...asked, params }, { $case: 'enterPlayers', value: { players: [player] } });
  }

  @Route('enterPlayers')
  async enterMany(@Ask() asked: Asked<'enterPlayers'>): Promise<AnswerOf<'enterPlayers'>> {
    const players = asked.body.names.map((name, at) => newcomer(asked, name, at));
    await this.seating.command(asked, { $case: 'enterPlayers', value: { players } });
    return { players };
  }

  @Route('changeEntrant')
  async changeEntrant(@Ask() asked: Asked<'changeEntrant'>): Promise<Standing> {
    const { params, body } = asked;
    const chipCount = (await this.isTablesOwnCount(asked)) ? undefined : body.chipCount;
    return this.change(asked, { $case: 'changePlayer', value: { ...params, ...body, chipCount } });
  }

  @Route('withdrawEntrant')
  async withdraw(@Ask() asked: Asked<'withdrawEntrant'>): Promise<object> {
    await this.seating.command(asked, { $case: 'withdraw', value: asked.params });
    return {};
  }

  @Route('bustPlayer')
  bust(@Ask() asked: Asked<'bustPlayer'>): Promise<Standing> {
    return this.change(asked, {
      $case: 'bustPlayers',
      value: { busts: [{ ...asked.params, ...asked.body }] },
    });
  }

  @Route('bustPlayers')
  bustMany(@Ask() asked: Asked<'bustPlayers'>): Promise<TournamentView> {
    const value = { busts: asked.body.players };
    return this.seating.change(asked, { $case: 'bustPlayers', value }, seatingCalls.tournament);
  }

  @Route('undoBust')
  undoBust(@Ask() asked: Asked<'undoBust'>): Promise<Standing> {
    return this.change(asked, { $case: 'undoBust', value: asked.params });
  }

  @Route('reEnterPlayer')
  reEnter(@Ask() asked: Asked<'reEnterPlayer'>): Promise<Standing> {
    return this.change(asked, { $case: 'reEnter', value: asked.params });
  }

  /** Online the table counts the chips, so a count that is only sent back must not reach the rules as a change. */
  private async isTablesOwnCount({ params, body }: Asked<'changeEntrant'>): Promise<boolean> {
    if (body.chipCount === undefined) return false;
    const { mode } = await this.seating.ask(seatingCalls.tournament, { id: params.id });
    return (
      mode === 'online' && (await this.seating.ask(seatingCalls.player, params)).chipCount === body.chipCount
    );
  }

  private change(about: About, command: Command): Promise<Standing> {
    return this.seating.change(about, command, seatingCalls.player);
  }
}
