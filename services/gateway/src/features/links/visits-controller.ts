import { isVisitor, type Session } from '@cardroom/contracts/api';
import { Controller, type OnModuleInit } from '@nestjs/common';
import { Refusal } from '../../base/refusal.js';
import { SignUpGate, type Pass } from '../../members/admission/sign-up-gate.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { SignUp } from '../../members/sign-in/sign-up.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { ConnectedClients } from '../../transport/socket/connected-clients.js';
import { InviteCodes } from '../private-events/invite-codes.js';
import { Tables } from '../tables/tables.js';
import { Seating } from '../tournaments/seating.js';

/** Lets a stranger in by the link of a private table or tournament. */
@Controller()
export class VisitsController implements OnModuleInit {
  constructor(
    private readonly signUp: SignUp,
    private readonly gate: SignUpGate,
    private readonly codes: InviteCodes,
    private readonly tables: Tables,
    private readonly seating: Seating,
    private readonly settings: RoomSettings,
    private readonly connected: ConnectedClients,
  ) {}

  /**
   * When links are turned off, visitors' sockets are closed. On reconnecting, only a visitor with a seat may watch
   * again.
   */
  onModuleInit(): void {
    this.settings.onChange(() => {
      if (this.settings.current.tableLinks) return;
      for (const client of this.connected.everyone()) if (isVisitor(client.bearer)) client.reconnect();
    });
  }

  @Route('visit')
  visit(@Ask() asked: Asked<'visit'>): Promise<Session> {
    if ((asked.body.tableId === undefined) === (asked.body.tournamentId === undefined))
      throw new Refusal('INVALID_INPUT', 'Give either tableId or tournamentId.', { field: 'tableId' });
    return this.signUp.open({ ...asked, name: asked.body.name }, () => this.passFor(asked));
  }

  private async passFor({ body, address }: Asked<'visit'>): Promise<Pass> {
    if ((await this.settings.latest()).tableLinks && (await this.leadsToOpenGame(body)))
      return this.gate.forVisitor(address);
    throw new Refusal('INVITATION_REQUIRED', 'This link does not let you in. Ask whoever sent it.', {
      field: 'invite',
    });
  }

  private async leadsToOpenGame({
    tableId,
    tournamentId = '',
    invite,
  }: Asked<'visit'>['body']): Promise<boolean> {
    if (tableId !== undefined)
      return (
        (await this.codes.isOf('table', tableId, invite)) &&
        (await this.tables.look(tableId)).view.status !== 'closed'
      );
    if (!(await this.codes.isOf('tournament', tournamentId, invite))) return false;
    const { status } = await this.seating.view(tournamentId);
    return status === 'registering' || status === 'running';
  }
}
