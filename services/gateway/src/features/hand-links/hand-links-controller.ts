import { type AnswerOf, type HandReplay, isVisitor } from '@cardroom/contracts/api';
import { tableCalls } from '@cardroom/contracts/table-service';
import { Bus } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal, valueOf } from '../../base/refusal.js';
import { admitsAnyone } from '../../members/admission/admission-rules.js';
import { SignUpGate } from '../../members/admission/sign-up-gate.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { HandLinks } from './hand-links.js';

function dealtAtMsOf({ events }: HandReplay): number {
  const started = events.find((event) => event.type === 'hand_started');
  if (!started) throw new Error('A replay has no start.');
  return started._ts;
}

function deadLink(): Refusal {
  return new Refusal('INVALID_CODE', 'This link is incomplete, or has been withdrawn. Ask whoever sent it.', {
    field: 'code',
  });
}

/** A link's hand is read by the route that its sharer reads it by, so it can never show more than they saw. */
@Controller()
export class HandLinksController {
  constructor(
    private readonly links: HandLinks,
    private readonly forwarding: Forwarding,
    private readonly bus: Bus,
    private readonly gate: SignUpGate,
    private readonly settings: RoomSettings,
    private readonly limits: RateLimits,
  ) {}

  @Route('shareHand')
  async share(@Ask() asked: Asked<'shareHand'>): Promise<AnswerOf<'shareHand'>> {
    const { id: tableId, handNumber } = asked.params;
    const replay = await this.forwarding.send('hand', asked);
    const hand = { tableId, handNumber, dealtAtMs: dealtAtMsOf(replay) };
    const link = await this.links.make(asked.bearer.player.id, hand);
    return { ...link, tableName: replay.opening.settings.name };
  }

  @Route('handLinks')
  async list(@Ask() { bearer, query }: Asked<'handLinks'>): Promise<AnswerOf<'handLinks'>> {
    const { items, nextCursor } = await this.links.page(bearer.player.id, query.cursor, query.limit);
    const tableIds = [...new Set(items.map(({ tableId }) => tableId))];
    const tables = valueOf(await this.bus.call(tableCalls.tableRecords, tableIds));
    const names = new Map(tables.map(({ id, name }) => [id, name]));
    return {
      items: items.map((link) => ({ ...link, tableName: names.get(link.tableId) ?? null })),
      nextCursor,
    };
  }

  @Route('withdrawHandLink')
  async withdraw(
    @Ask() { bearer, params }: Asked<'withdrawHandLink'>,
  ): Promise<AnswerOf<'withdrawHandLink'>> {
    await this.links.withdraw(bearer.player.id, params.id);
    return {};
  }

  @Route('sharedHand')
  async show(
    @Ask() { body, token, address, commandId }: Asked<'sharedHand'>,
  ): Promise<AnswerOf<'sharedHand'>> {
    await this.admit(token);
    const link = await this.links.open(body.code);
    if (!link) throw deadLink();
    await this.limits.spend('sharedHand', address);
    const replay = await this.forwarding.send('hand', {
      ...{ params: { id: link.tableId, handNumber: link.handNumber }, query: undefined, body: undefined },
      bearer: { player: link.sharer, roles: [] },
      commandId,
    });
    if (dealtAtMsOf(replay) !== link.dealtAtMs) throw deadLink();
    return { ...replay, sharerId: link.sharer.id };
  }

  /** A stranger may see a hand in a room where they could come in, or be let in by a table's link. */
  private async admit(token: string | undefined): Promise<void> {
    const settings = await this.settings.latest();
    if (admitsAnyone(settings) || settings.tableLinks) return;
    const bearer = await this.gate.bearerOf(token);
    if (!bearer || isVisitor(bearer))
      throw new Refusal('FORBIDDEN', 'This room shows shared hands only to its members.');
  }
}
