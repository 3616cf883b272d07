import type { AnswerOf, NewTournament, TournamentEntry } from '@cardroom/contracts/api';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { Controller } from '@nestjs/common';
import { idFrom } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal } from '../../base/refusal.js';
import { Breaks } from '../../members/access/breaks.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { DisabledGames, gamesOf } from '../games/disabled-games.js';
import { InviteCodes } from '../private-events/invite-codes.js';
import { PrivateEvents } from '../private-events/private-events.js';
import { actsForRoom, OpeningRule } from '../tables/opening-rule.js';
import { OpenTournamentLimit } from './open-tournament-limit.js';
import { RegistrationQueues } from './registration-queues.js';
import { Seating } from './seating.js';

function mustBeAllowedToCreate(
  bearer: Bearer,
  { mode, format, isPrivate, guarantee, seasonId }: NewTournament,
): void {
  if (hasRole(bearer, 'director')) return;
  if (bearer.player.isBot) {
    if (format !== 'sit_and_go' || guarantee || seasonId)
      throw new Refusal(
        'FORBIDDEN',
        "The room's bots may open only a sit-and-go, with no guarantee or season.",
      );
  } else if (mode !== 'online' || !isPrivate) {
    const message = 'A public or live tournament needs the director role. You may host a private one online.';
    throw new Refusal('FORBIDDEN', message);
  }
}

/** The tournament routes that need more of the gateway than the check of a role. */
@Controller()
export class TournamentsController {
  constructor(
    private readonly forwarding: Forwarding,
    private readonly seating: Seating,
    private readonly queues: RegistrationQueues,
    private readonly breaks: Breaks,
    private readonly disabled: DisabledGames,
    private readonly events: PrivateEvents,
    private readonly codes: InviteCodes,
    private readonly openingRule: OpeningRule,
    private readonly openLimit: OpenTournamentLimit,
    private readonly limits: RateLimits,
  ) {}

  @Route('createTournament')
  async create(@Ask() asked: Asked<'createTournament'>): Promise<AnswerOf<'createTournament'>> {
    const { bearer, body, commandId } = asked;
    const { mode, gameType = 'TEXAS_HOLDEM', variants, preset } = body;
    mustBeAllowedToCreate(bearer, body);
    if (mode === 'online') this.disabled.mustOffer(...gamesOf(gameType, variants, preset));
    const create = async (): Promise<AnswerOf<'createTournament'>> =>
      this.events.withInvite(await this.forwarding.send('createTournament', asked));
    if (actsForRoom(bearer)) return create();
    await this.openingRule.mustAllow(bearer, 'tournaments');
    await this.limits.spend('hostTournament', bearer.player.id);
    return this.openLimit.withinLimit(bearer.player.id, idFrom(commandId), create);
  }

  @Route('tournament')
  async show(@Ask() asked: Asked<'tournament'>): Promise<AnswerOf<'tournament'>> {
    return this.events.withInvite(await this.forwarding.send('tournament', asked));
  }

  @Route('renewTournamentInvite')
  async renewInvite(
    @Ask() { params: { id }, commandId }: Asked<'renewTournamentInvite'>,
  ): Promise<AnswerOf<'renewTournamentInvite'>> {
    if (!(await this.seating.view(id)).isPrivate)
      throw new Refusal('NOT_PRIVATE', 'This tournament is open to the room, and has no link to replace.');
    return { invite: await this.codes.renew('tournament', id, commandId) };
  }

  @Route('registerForTournament')
  register(@Ask() asked: Asked<'registerForTournament'>): Promise<TournamentEntry> {
    return this.queues.inOrder(asked.params.id, async () => {
      if (!this.disabled.areNone) {
        const { gameType, variants } = await this.seating.view(asked.params.id);
        this.disabled.mustOffer(...gamesOf(gameType, variants));
      }
      // The break is checked here because a free entry never reaches the wallet, which refuses the others.
      await this.breaks.mustAllowPlay(asked.bearer.player.id);
      return this.forwarding.send('registerForTournament', asked);
    });
  }
}
