import { setTimeout as sleep } from 'node:timers/promises';
import { notFound } from '@cardroom/casino';
import { type AnswerOf, type HedgeEmGame, HedgeEmSettings } from '@cardroom/contracts/api';
import type { HedgeEmCommand } from '@cardroom/contracts/casino';
import { hedgeEm, hedgeEmView } from '@cardroom/hedgeem';
import { Controller } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { valueOf } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { CasinoChannels, feedOf } from './casino-channels.js';
import { Casino, type CasinoFeed } from './casino.js';

/** An answer waits about a second for its payments, so that it is seldom "pending" while the wallet is well. */
const LOOKS_AFTER_MS = [30, 30, 60, 120, 250, 500];

type AboutGame = Pick<Asked<'hedgeEmGame'>, 'params' | 'bearer' | 'commandId'>;

/** To anyone but its player, a game does not exist. */
function viewFor(playerId: string, feed: CasinoFeed): HedgeEmGame {
  const { id, version, table } = feedOf(hedgeEm, feed);
  return table.ownerId === playerId ? hedgeEmView(id, version, table) : valueOf<never>(notFound());
}

@Controller()
export class HedgeEmController {
  constructor(
    private readonly casino: Casino,
    private readonly channels: CasinoChannels,
    private readonly limits: RateLimits,
  ) {}

  @Route('hedgeEmRules')
  async rules(): Promise<HedgeEmSettings> {
    return HedgeEmSettings.parse(await this.casino.houseSettings(hedgeEm.name));
  }

  @Route('hedgeEmGames')
  async list(@Ask() { query, bearer }: Asked<'hedgeEmGames'>): Promise<AnswerOf<'hedgeEmGames'>> {
    const ids = await this.casino.ids({ ...query, game: hedgeEm.name, ownerId: bearer.player.id });
    return this.channels.lookAtEach(ids, (feed) => viewFor(bearer.player.id, feed));
  }

  @Route('dealHedgeEm')
  async deal(@Ask() { body, bearer, commandId }: Asked<'dealHedgeEm'>): Promise<HedgeEmGame> {
    const { commitmentId, seed, ...settings } = body;
    // A game from a commitment was counted when that was asked for.
    if (commitmentId === undefined) await this.limits.spend('deal', bearer.player.id);
    await this.limits.spend('dealsKept', bearer.player.id);
    const id = commitmentId ?? idFrom(commandId);
    const claim = commitmentId === undefined ? undefined : { seed };
    const value = {
      game: hedgeEm.name,
      ownerId: bearer.player.id,
      settings: JSON.stringify(settings),
      claim,
    };
    await this.casino.command(id, commandId, { $case: 'open', value });
    return viewFor(bearer.player.id, await this.channels.look(id));
  }

  @Route('hedgeEmGame')
  async game(@Ask() { params, bearer }: Asked<'hedgeEmGame'>): Promise<HedgeEmGame> {
    return viewFor(bearer.player.id, await this.channels.look(params.id));
  }

  @Route('betHedgeEm')
  async bet(@Ask() asked: Asked<'betHedgeEm'>): Promise<HedgeEmGame> {
    return viewFor(asked.bearer.player.id, await this.play(asked, { $case: 'bet', value: asked.body }));
  }

  @Route('cancelHedgeEmBet')
  async cancel(@Ask() asked: Asked<'cancelHedgeEmBet'>): Promise<HedgeEmGame> {
    const played = await this.play(asked, { $case: 'cancel', value: asked.params });
    return viewFor(asked.bearer.player.id, await this.oncePaid(played));
  }

  @Route('advanceHedgeEm')
  async advance(@Ask() asked: Asked<'advanceHedgeEm'>): Promise<HedgeEmGame> {
    const played = await this.play(asked, { $case: 'advance', value: asked.body });
    return viewFor(asked.bearer.player.id, await this.oncePaid(played));
  }

  private async play(asked: AboutGame, move: HedgeEmCommand['move']): Promise<CasinoFeed> {
    const value = { playerId: asked.bearer.player.id, move };
    await this.casino.command(asked.params.id, asked.commandId, { $case: 'hedgeem', value });
    return this.channels.look(asked.params.id);
  }

  private async oncePaid(played: CasinoFeed): Promise<CasinoFeed> {
    let feed = played;
    for (const waitMs of LOOKS_AFTER_MS) {
      if (feed.table.stakes.owed === 0) break;
      await sleep(waitMs);
      feed = await this.channels.look(feed.id);
    }
    return feed;
  }
}
