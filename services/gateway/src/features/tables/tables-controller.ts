import { type AnswerOf, EMPTY_TABLE_SECONDS, isVisitor } from '@cardroom/contracts/api';
import { openingOf, settingsChangeOf } from '@cardroom/contracts/table';
import { playerChipsCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal, valueOf } from '../../base/refusal.js';
import { notForVisitors } from '../../transport/bearers.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { InviteCodes } from '../private-events/invite-codes.js';
import { EmptyTables } from './empty-tables.js';
import { TableAccess } from './table-access.js';
import { Lobby } from './lobby.js';
import { actsForRoom, OpeningRule } from './opening-rule.js';
import { type Command, controlBy, Tables } from './tables.js';

type Done = AnswerOf<'pauseTable'>;

@Controller()
export class TablesController {
  constructor(
    private readonly tables: Tables,
    private readonly access: TableAccess,
    private readonly codes: InviteCodes,
    private readonly lobby: Lobby,
    private readonly openingRule: OpeningRule,
    private readonly emptyTables: EmptyTables,
    private readonly limits: RateLimits,
    private readonly bus: Bus,
    private readonly forwarding: Forwarding,
  ) {}

  @Route('lobby')
  list(@Ask() { query, bearer }: Asked<'lobby'>): Promise<AnswerOf<'lobby'>> {
    if (isVisitor(bearer) && !query.mine) throw notForVisitors();
    return this.lobby.page(query, bearer.player.id);
  }

  @Route('openTable')
  async open(@Ask() { body, bearer, commandId }: Asked<'openTable'>): Promise<AnswerOf<'openTable'>> {
    await this.openingRule.mustAllow(bearer);
    await this.openingRule.mustAllowStaying(bearer, body);
    await this.limits.spend('openTable', bearer.player.id);
    const id = idFrom(commandId);
    const { playerId: hostId, isAdmin } = controlBy(bearer);
    const byDefault = actsForRoom(bearer)
      ? undefined
      : EMPTY_TABLE_SECONDS[body.isPrivate ? 'private' : 'public'];
    // Left out when false, so that a retry of a request from before this field existed is the same command.
    const value = {
      ...openingOf({ ...body, closeAfterSeconds: body.closeAfterSeconds ?? byDefault }, hostId),
      isAdmin: isAdmin || undefined,
    };
    const open = (): Promise<number> => this.tables.command(id, commandId, { $case: 'open', value });
    await (actsForRoom(bearer) ? open() : this.emptyTables.withinLimit(hostId, id, open));
    return { id, invite: body.isPrivate ? await this.codes.of('table', id) : undefined };
  }

  @Route('table')
  async table(@Ask() { params: { id }, query, bearer }: Asked<'table'>): Promise<AnswerOf<'table'>> {
    const table = await this.tables.look(id, bearer.player.id);
    await this.access.admit(table, bearer, query.invite);
    const { view, listing, isTournament } = table;
    const invite = view.settings.isPrivate && !isTournament ? await this.codes.of('table', id) : undefined;
    return { ...view, id, invite, closesAt: listing.closesAt };
  }

  @Route('renewTableInvite')
  async renewInvite(
    @Ask() { params: { id }, bearer, commandId }: Asked<'renewTableInvite'>,
  ): Promise<AnswerOf<'renewTableInvite'>> {
    const { view, isTournament } = await this.tables.look(id);
    if (view.hostId !== bearer.player.id && !controlBy(bearer).isAdmin)
      throw new Refusal('FORBIDDEN', "Only the table's host or an admin may replace its link.");
    if (!view.settings.isPrivate || isTournament)
      throw new Refusal('NOT_PRIVATE', 'Only a private cash table has a link of its own to replace.');
    return { invite: await this.codes.renew('table', id, commandId) };
  }

  @Route('buyInTerms')
  async buyInTerms(@Ask() { params, query, bearer }: Asked<'buyInTerms'>): Promise<AnswerOf<'buyInTerms'>> {
    await this.access.admit(await this.tables.look(params.id), bearer, query.invite);
    return valueOf(
      await this.bus.call(playerChipsCalls.buyInTerms, { tableId: params.id, playerId: bearer.player.id }),
    );
  }

  @Route('tally')
  async tally(@Ask() asked: Asked<'tally'>): Promise<AnswerOf<'tally'>> {
    await this.access.admit(await this.tables.look(asked.params.id), asked.bearer, asked.query.invite);
    return this.forwarding.send('tally', asked);
  }

  @Route('changeTable')
  async change(@Ask() asked: Asked<'changeTable'>): Promise<Done> {
    // Settings that were read may be sent back whole, and a table may be marked to stay already.
    if (
      asked.body.closeAfterSeconds === 0 &&
      (await this.tables.look(asked.params.id)).view.settings.closeAfterSeconds
    )
      await this.openingRule.mustAllowStaying(asked.bearer, asked.body);
    return this.control(asked, {
      $case: 'changeSettings',
      value: { by: controlBy(asked.bearer), change: settingsChangeOf(asked.body) },
    });
  }

  @Route('callBombPot')
  callBombPot(@Ask() asked: Asked<'callBombPot'>): Promise<Done> {
    return this.control(asked, {
      $case: 'callBombPot',
      value: { by: controlBy(asked.bearer), isCalled: true },
    });
  }

  @Route('cancelBombPot')
  cancelBombPot(@Ask() asked: Asked<'cancelBombPot'>): Promise<Done> {
    return this.control(asked, {
      $case: 'callBombPot',
      value: { by: controlBy(asked.bearer), isCalled: false },
    });
  }

  @Route('pauseTable')
  pause(@Ask() asked: Asked<'pauseTable'>): Promise<Done> {
    return this.control(asked, { $case: 'pause', value: controlBy(asked.bearer) });
  }

  @Route('resumeTable')
  resume(@Ask() asked: Asked<'resumeTable'>): Promise<Done> {
    return this.control(asked, { $case: 'resume', value: controlBy(asked.bearer) });
  }

  @Route('closeTable')
  close(@Ask() asked: Asked<'closeTable'>): Promise<Done> {
    return this.control(asked, { $case: 'close', value: controlBy(asked.bearer) });
  }

  @Route('removePlayer')
  remove(@Ask() asked: Asked<'removePlayer'>): Promise<Done> {
    const value = { by: controlBy(asked.bearer), playerId: asked.params.playerId, bar: asked.body.bar };
    return this.control(asked, { $case: 'removePlayer', value });
  }

  private async control(
    asked: { params: { id: string }; commandId: string },
    command: Command,
  ): Promise<Done> {
    await this.tables.command(asked.params.id, asked.commandId, command);
    return {};
  }
}
