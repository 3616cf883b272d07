import type { AnswerOf, Wait } from '@cardroom/contracts/api';
import { beginWaitCall, type TableWish } from '@cardroom/contracts/waiting';
import { protectionCalls, walletCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { Refusal, valueOf } from '../../base/refusal.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { DisabledGames, gamesAt } from '../games/disabled-games.js';
import { TableAccess } from '../tables/table-access.js';
import { Lobby } from '../tables/lobby.js';
import { Tables } from '../tables/tables.js';
import { wishesFor } from './quick-seat.js';

@Controller()
export class WaitingController {
  constructor(
    private readonly tables: Tables,
    private readonly access: TableAccess,
    private readonly lobby: Lobby,
    private readonly bus: Bus,
    private readonly forwarding: Forwarding,
    private readonly disabled: DisabledGames,
  ) {}

  @Route('waitingList')
  async list(@Ask() asked: Asked<'waitingList'>): Promise<AnswerOf<'waitingList'>> {
    await this.access.admit(await this.tables.look(asked.params.id), asked.bearer, asked.query.invite);
    return this.forwarding.send('waitingList', asked);
  }

  @Route('joinWaitingList')
  async join(@Ask() asked: Asked<'joinWaitingList'>): Promise<Wait> {
    const { params, body, bearer } = asked;
    const table = await this.tables.look(params.id);
    await this.access.admit(table, bearer, body.invite);
    this.disabled.mustOffer(...gamesAt(table.view));
    const { rakePercent: percent, rakeCap: cap } = table.view.nextSettings ?? table.view.settings;
    const wish = { tableId: params.id, buyIn: body.buyIn, agreedRake: { percent, cap }, mayRise: false };
    const wait = await this.begin(asked, [wish]);
    if (wait.tableId === params.id && wait.buyIn === body.buyIn) return wait;
    throw new Refusal('ID_REUSED', 'That key was used for another wait. Send this one under a new key.');
  }

  @Route('quickSeat')
  async quickSeat(@Ask() asked: Asked<'quickSeat'>): Promise<Wait> {
    const { id } = asked.bearer.player;
    const { available } = valueOf(await this.bus.call(walletCalls.balance, { playerId: id }));
    const { items } = await this.lobby.page({ ...asked.body, limit: Infinity }, id);
    const allowed = await this.bus.call(protectionCalls.mayPlay, { playerId: id });
    const left = (allowed.ok ? allowed.value.left : null) ?? available;
    const within = (chips: number): TableWish[] => wishesFor(items, { id, available: chips }, asked.body);
    const wishes = within(Math.min(available, left));
    // Where a limit leaves too little for any table, asking for one brings the refusal that says so.
    return this.begin(asked, wishes.length > 0 ? wishes : within(available));
  }

  private async begin(
    { bearer, commandId }: Pick<Asked<'quickSeat'>, 'bearer' | 'commandId'>,
    wishes: readonly TableWish[],
  ): Promise<Wait> {
    const { id: playerId, name, isBot } = bearer.player;
    return valueOf(
      await this.bus.call(beginWaitCall, { id: idFrom(commandId), playerId, name, isBot, wishes }),
    );
  }
}
