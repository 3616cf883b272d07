import { isStaff, isVisitor, type TournamentView } from '@cardroom/contracts/api';
import { hasEnteredCall } from '@cardroom/contracts/private-events';
import { SEATING_LOG } from '@cardroom/contracts/seating';
import { Bus } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Refusal, valueOf } from '../../base/refusal.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import type { TournamentHosts } from '../../transport/tournament-hosts.js';
import { Pictures } from '../../transport/topics/pictures.js';
import { InviteCodes } from './invite-codes.js';

const TOURNAMENTS_KEPT = 10_000;
/** Long enough to wait out a takeover. */
const PATIENCE = { retryForMs: 8000 };

/**
 * Who may see a private tournament, and its tables: its host, whoever has entered it, staff, and those with its link.
 * To a visitor every tournament is private.
 */
@Injectable()
export class PrivateEvents implements TournamentHosts, OnModuleInit {
  /** A tournament's host never changes, so a crowd at a public one costs a gateway one question. */
  private readonly hosts = new LRUCache<string, { hostId: string | null }>({
    max: TOURNAMENTS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const picture = await this.pictures.of({ kind: SEATING_LOG, id });
      return { hostId: (picture.stateFor() as { tournament: TournamentView }).tournament.hostId };
    },
  });

  constructor(
    private readonly pictures: Pictures,
    private readonly settings: RoomSettings,
    private readonly bus: Bus,
    private readonly codes: InviteCodes,
  ) {}

  onModuleInit(): void {
    this.codes.recheckWatchers('tournament', (id, bearer) => this.admit(id, bearer, undefined));
  }

  /** Adds a private tournament's invite code to its view. Use it only for someone who has been admitted. */
  async withInvite(view: TournamentView): Promise<TournamentView & { invite?: string }> {
    return view.isPrivate ? { ...view, invite: await this.codes.of('tournament', view.id) } : view;
  }

  async isHost(playerId: string, tournamentId: string): Promise<boolean> {
    try {
      return (await this.hosts.forceFetch(tournamentId)).hostId === playerId;
    } catch (error) {
      if (error instanceof Refusal && error.code === 'TOURNAMENT_NOT_FOUND') return false;
      throw error;
    }
  }

  async admit(tournamentId: string, bearer: Bearer, invite: string | undefined): Promise<void> {
    if (isStaff(bearer)) return;
    const playerId = bearer.player.id;
    const { hostId } = await this.hosts.forceFetch(tournamentId);
    if (hostId === playerId || (hostId === null && !isVisitor(bearer))) return;
    const takesLinks = !isVisitor(bearer) || this.settings.current.tableLinks;
    if (takesLinks && (await this.codes.isOf('tournament', tournamentId, invite))) return;
    if (valueOf(await this.bus.call(hasEnteredCall, { tournamentId, playerId }, PATIENCE))) return;
    if (!takesLinks)
      throw new Refusal('INVITATION_REQUIRED', 'This room no longer lets visitors in by a link.');
    const message =
      hostId === null
        ? "This tournament is for the room's members."
        : 'This tournament is private. Ask its host for the link.';
    throw new Refusal('INVITATION_REQUIRED', message, { field: 'invite' });
  }
}
