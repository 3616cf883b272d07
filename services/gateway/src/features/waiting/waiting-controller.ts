import type { AnswerOf, Wait } from '@cardroom/contracts/api';
import { type TableWish, waitChanges, waitingCalls } from '@cardroom/contracts/waiting';
import { walletCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Controller, type OnModuleInit } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { Refusal, valueOf } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { Roster } from '../../transport/socket/roster.js';
import { DisabledGames, gamesAt } from '../games/disabled-games.js';
import { Invitations } from '../tables/invitations.js';
import { Lobby } from '../tables/lobby.js';
import { TableChannels } from '../tables/table-channels.js';
import { wishesFor } from './quick-seat.js';

@Controller()
export class WaitingController implements OnModuleInit {
  constructor(
    private readonly channels: TableChannels,
    private readonly invitations: Invitations,
    private readonly lobby: Lobby,
    private readonly roster: Roster,
    private readonly bus: Bus,
    private readonly disabled: DisabledGames,
  ) {}

  onModuleInit(): void {
    this.bus.listen(waitChanges.subject, ({ data }) => {
      for (const { playerId, wait } of waitChanges.codec.decode(data))
        for (const client of this.roster.of(playerId)) client.send({ type: 'wait_update', wait });
    });
  }

  @Route('waitingList')
  async list(@Ask() { params, query, bearer }: Asked<'waitingList'>): Promise<AnswerOf<'waitingList'>> {
    this.invitations.check(await this.channels.look(params.id), bearer, query.invite);
    return valueOf(await this.bus.call(waitingCalls.list, { ...query, id: params.id }));
  }

  @Route('joinWaitingList')
  async join(@Ask() asked: Asked<'joinWaitingList'>): Promise<Wait> {
    const { params, body, bearer } = asked;
    const feed = await this.channels.look(params.id);
    this.invitations.check(feed, bearer, body.invite);
    this.disabled.mustOffer(...gamesAt(feed.view));
    const { rakePercent: percent, rakeCap: cap } = feed.view.nextSettings ?? feed.view.settings;
    const wish = { tableId: params.id, buyIn: body.buyIn, agreedRake: { percent, cap }, mayRise: false };
    const wait = await this.begin(asked, [wish]);
    if (wait.tableId === params.id && wait.buyIn === body.buyIn) return wait;
    throw new Refusal('ID_REUSED', 'That key was used for another wait. Send this one under a new key.');
  }

  @Route('leaveWaitingList')
  async leave(@Ask() { params, bearer }: Asked<'leaveWaitingList'>): Promise<AnswerOf<'leaveWaitingList'>> {
    valueOf(await this.bus.call(waitingCalls.leave, { tableId: params.id, playerId: bearer.player.id }));
    return {};
  }

  @Route('myWaits')
  async own(@Ask() { query, bearer }: Asked<'myWaits'>): Promise<AnswerOf<'myWaits'>> {
    return valueOf(await this.bus.call(waitingCalls.ofPlayer, { ...query, id: bearer.player.id }));
  }

  @Route('quickSeat')
  async quickSeat(@Ask() asked: Asked<'quickSeat'>): Promise<Wait> {
    const { id } = asked.bearer.player;
    const { available } = valueOf(await this.bus.call(walletCalls.balance, { playerId: id }));
    const { items } = await this.lobby.page({ ...asked.body, limit: Infinity }, id);
    return this.begin(asked, wishesFor(items, { id, available }, asked.body));
  }

  private async begin(
    { bearer, commandId }: Pick<Asked<'quickSeat'>, 'bearer' | 'commandId'>,
    wishes: readonly TableWish[],
  ): Promise<Wait> {
    const { id: playerId, name, isBot } = bearer.player;
    return valueOf(
      await this.bus.call(waitingCalls.join, { id: idFrom(commandId), playerId, name, isBot, wishes }),
    );
  }
}
