import type { AnswerOf, RouletteSettings, RouletteView } from '@cardroom/contracts/api';
import { ADMINS, type Configure } from '@cardroom/contracts/casino';
import { positionOf, quote, roulette, rouletteView } from '@cardroom/roulette/table';
import { Controller } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { valueOf } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { CasinoChannels, feedOf } from './casino-channels.js';
import { Casino, type CasinoFeed, type Command } from './casino.js';

function viewOf(feed: CasinoFeed): RouletteView {
  return rouletteView(feed.id, feedOf(roulette, feed).table);
}

function byAdmins(settings: RouletteSettings): Configure {
  return { game: roulette.name, ownerId: ADMINS, settings: JSON.stringify(settings) };
}

@Controller()
export class RouletteController {
  constructor(
    private readonly casino: Casino,
    private readonly channels: CasinoChannels,
  ) {}

  @Route('rouletteQuote')
  quote(@Ask() { query }: Asked<'rouletteQuote'>): AnswerOf<'rouletteQuote'> {
    return valueOf(quote(query.wheel, query));
  }

  @Route('rouletteTables')
  async list(@Ask() { query }: Asked<'rouletteTables'>): Promise<AnswerOf<'rouletteTables'>> {
    return this.channels.lookAtEach(await this.casino.ids({ ...query, game: roulette.name }), viewOf);
  }

  @Route('rouletteTable')
  async table(@Ask() { params, bearer }: Asked<'rouletteTable'>): Promise<AnswerOf<'rouletteTable'>> {
    const feed = feedOf(roulette, await this.channels.look(params.id));
    return { ...viewOf(feed), own: positionOf(feed.table, bearer.player.id) };
  }

  @Route('openRouletteTable')
  open(@Ask() { body, commandId }: Asked<'openRouletteTable'>): Promise<RouletteView> {
    return this.control(idFrom(commandId), commandId, { $case: 'open', value: byAdmins(body) });
  }

  @Route('changeRouletteTable')
  change(@Ask() { params, body, commandId }: Asked<'changeRouletteTable'>): Promise<RouletteView> {
    return this.control(params.id, commandId, { $case: 'configure', value: byAdmins(body) });
  }

  @Route('closeRouletteTable')
  close(@Ask() { params, bearer, commandId }: Asked<'closeRouletteTable'>): Promise<RouletteView> {
    const value = { game: roulette.name, by: bearer.player.id };
    return this.control(params.id, commandId, { $case: 'close', value });
  }

  private async control(id: string, commandId: string, command: Command): Promise<RouletteView> {
    await this.casino.command(id, commandId, command);
    return viewOf(await this.channels.look(id));
  }
}
